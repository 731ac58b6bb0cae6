// The settings file, which both the menus and a person with an editor may change.
#pragma once

#include <filesystem>
#include <string>

#include "hosts/common/preferences.hpp"
#include "hosts/common/report.hpp"

namespace fixie {

class SettingsFile {
public:
    /// A bad file is reported, and the standard settings are used. With an empty path nothing is stored.
    explicit SettingsFile(std::filesystem::path file, Report report = report_on_terminal);

    Preferences preferences;

    /// Why the file could not be used, as `NAME:LINE: cause` without the folder; empty if it could.
    [[nodiscard]] const std::string& mistake() const { return mistake_; }

    /// Writes what has changed, or the whole file if there is none. A bad file is never written over.
    /// False, after a report, if a change was not stored.
    bool store();

private:
    std::filesystem::path file_;
    Report report_;
    Preferences stored_;
    std::string mistake_;
};

}  // namespace fixie
