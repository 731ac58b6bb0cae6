#include "hosts/common/settings_file.hpp"

#include <utility>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"

namespace fixie {
namespace {

namespace fs = std::filesystem;

constexpr size_t largest_file = 65536;  // bytes

bool is_missing(const fs::path& file) {
    std::error_code error;
    return fs::status(file, error).type() == fs::file_type::not_found;
}

std::string text_of(const fs::path& file) { return std::string{as_text(read_file(file, largest_file))}; }

}  // namespace

SettingsFile::SettingsFile(fs::path file, Report report) : file_{std::move(file)}, report_{std::move(report)} {
    if (file_.empty() || is_missing(file_)) return;
    try {
        preferences = stored_ = parse_preferences(text_of(file_), file_.string());
    } catch (const InputError& error) {
        mistake_ = located(file_.filename().string(), error.place(), error.cause());
        report_(error.what());
    }
}

bool SettingsFile::store() {
    if (file_.empty()) return true;
    const bool has_changed = preferences != stored_;
    try {
        if (is_missing(file_)) {
            std::error_code ignored;  // the write then fails, and says why
            fs::create_directories(file_.parent_path(), ignored);
            write_file(file_, format_preferences(preferences));
        } else if (has_changed) {
            const std::string text = text_of(file_);  // afresh: it may have been edited since
            parse_preferences(text, file_.string());
            write_file(file_, update_preferences(text, stored_, preferences));
        }
    } catch (const InputError& error) {
        if (has_changed) report_(fmt::format("{}; the settings were not saved", error.what()));
        return !has_changed;
    }
    stored_ = preferences;
    return true;
}

}  // namespace fixie
