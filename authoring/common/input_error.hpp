// What is thrown when a file that a person gave us is at fault.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace fixie {

/// Where in a file something is. The default is the file as a whole.
struct FilePlace {
    enum class Unit : uint8_t { none, line, byte, pixel };

    Unit unit = Unit::none;
    int64_t position = 0;  // the line (from 1), the byte (from 0) or the pixel's column (from 0)
    int64_t row = 0;       // of a pixel

    static FilePlace line(int64_t number) { return {Unit::line, number}; }
    static FilePlace byte(int64_t offset) { return {Unit::byte, offset}; }
    static FilePlace pixel(int64_t x, int64_t y) { return {Unit::pixel, x, y}; }

    friend bool operator==(const FilePlace&, const FilePlace&) = default;
};

/// `FILE:12: cause`, `FILE:byte 40: cause`, `FILE:pixel 3,7: cause` or `FILE: cause`, safe to print on a terminal.
std::string located(const std::string& file, FilePlace place, const std::string& cause);

/// `what()` is `located(file, place, cause)`.
class InputError : public std::runtime_error {
public:
    InputError(std::string file, FilePlace place, std::string cause);

    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] FilePlace place() const { return place_; }
    [[nodiscard]] const std::string& cause() const { return cause_; }

private:
    std::string file_;
    FilePlace place_;
    std::string cause_;
};

}  // namespace fixie
