// Whole files in and out. Every failure is an `InputError` that names the file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/data/bytes.hpp"

namespace fixie {

inline constexpr size_t default_file_limit = size_t{16} << 20;  // bytes

std::vector<uint8_t> read_file(const std::filesystem::path& file, size_t limit_bytes = default_file_limit);

/// Replaces the file in one step: whatever goes wrong, it holds either the old bytes or all of the new.
/// Its folder must exist.
void write_file(const std::filesystem::path& file, Bytes bytes);
void write_file(const std::filesystem::path& file, std::string_view text);

/// The files in a folder and below it, sorted, without hidden ones. A missing folder has none.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& file);

inline std::string_view as_text(Bytes bytes) { return {record_at<char>(bytes.data(), 0), bytes.size()}; }
inline Bytes as_bytes(std::string_view text) { return {record_at<uint8_t>(text.data(), 0), text.size()}; }

}  // namespace fixie
