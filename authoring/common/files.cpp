#include "authoring/common/files.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "authoring/common/input_error.hpp"
#include "authoring/common/words.hpp"

namespace fixie {
namespace {

namespace fs = std::filesystem;

struct Closer {
    void operator()(std::FILE* stream) const { static_cast<void>(std::fclose(stream)); }
};
using Stream = std::unique_ptr<std::FILE, Closer>;

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void fail(const fs::path& file, const std::string& action, std::error_code error) {
    throw InputError{file.string(), {}, "cannot " + action + ": " + error.message()};
}

std::error_code write_in_place(const fs::path& file, Bytes bytes) {
    const Stream stream{std::fopen(file.string().c_str(), "wb")};
    if (!stream) return last_error();
    if (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, stream.get()) != 1) return last_error();
    if (std::fflush(stream.get()) != 0) return last_error();
    const bool is_on_disk = fsync(fileno(stream.get())) == 0 || errno == EINVAL;  // a pipe has no disk
    return is_on_disk ? std::error_code{} : last_error();
}

std::error_code replace(const fs::path& file, Bytes bytes) {
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (fs::is_other(status)) return write_in_place(file, bytes);  // a device or a pipe must stay one

    const fs::path target = fs::weakly_canonical(file, error);  // and a link must stay a link
    if (error) return error;
    const fs::path draft = fs::path{target} += "." + std::to_string(getpid()) + ".part";
    error = write_in_place(draft, bytes);
    if (!error && fs::is_regular_file(status)) fs::permissions(draft, status.permissions(), error);
    if (!error) fs::rename(draft, target, error);
    std::error_code ignored;
    fs::remove(draft, ignored);
    return error;
}

}  // namespace

std::vector<uint8_t> read_file(const fs::path& file, size_t limit_bytes) {
    const Stream stream{std::fopen(file.string().c_str(), "rb")};
    if (!stream) fail(file, "read", last_error());

    constexpr size_t block = 65536;
    std::vector<uint8_t> bytes;
    while (std::feof(stream.get()) == 0) {
        const size_t size = bytes.size();
        bytes.resize(size + block);
        bytes.resize(size + std::fread(&bytes[size], 1, block, stream.get()));
        if (std::ferror(stream.get()) != 0) fail(file, "read", last_error());
        if (bytes.size() > limit_bytes) {
            throw InputError{file.string(), {}, "larger than the limit of " + std::to_string(limit_bytes) + " bytes"};
        }
    }
    return bytes;
}

void write_file(const fs::path& file, Bytes bytes) {
    if (const std::error_code error = replace(file, bytes)) fail(file, "write", error);
}

void write_file(const fs::path& file, std::string_view text) { write_file(file, as_bytes(text)); }

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{folder, error}; entry != end(entry); entry.increment(error)) {
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(error)) {
            files.push_back(entry->path());
        }
    }
    if (error && error != std::errc::no_such_file_or_directory) fail(folder, "read", error);
    std::ranges::sort(files);
    return files;
}

std::string extension_of(const fs::path& file) { return lower_case(file.extension().string()); }

}  // namespace fixie
