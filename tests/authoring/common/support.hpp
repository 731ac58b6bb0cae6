// For tests that read and write files.
#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <string>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"

namespace fixie {

/// An empty folder that lasts as long as this does.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() { std::filesystem::remove_all(path_); }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Where a file of that name goes; the folders above it are made.
    std::filesystem::path operator/(const std::string& name) const {
        std::filesystem::create_directories((path_ / name).parent_path());
        return path_ / name;
    }

private:
    std::filesystem::path path_ = testing::TempDir() + "fixie-scratch-" + std::to_string(getpid());
};

/// The message of the `InputError` that `action` throws, or "accepted".
template <class Action>
std::string complaint_of(Action action) {
    try {
        static_cast<void>(action());
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace fixie
