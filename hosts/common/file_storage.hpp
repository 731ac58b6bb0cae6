// Saves as files: FOLDER/GAME/quick.save and so on.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "engine/runtime/storage.hpp"
#include "hosts/common/report.hpp"

namespace fixie {

class FileStorage final : public Storage {
public:
    /// Folders are made when they are first written to.
    explicit FileStorage(std::filesystem::path folder, Report report = report_on_terminal);

    [[nodiscard]] std::filesystem::path path_of(Tag game, Slot slot) const;
    /// Each edit of a level outdates its automatic save. Only the latest such save is then kept, with no report.
    void expect_edited_levels() { expects_edited_levels_ = true; }

    Contents read(Tag game, Slot slot) override;
    bool write(Tag game, Slot slot, Document document) override;
    bool set_aside(Tag game, Slot slot) override;
    [[nodiscard]] bool has_save_slots() const override { return true; }

private:
    bool is_outdated_by_an_edit(Tag game, Slot slot);

    std::filesystem::path folder_;
    Report report_;
    std::vector<uint8_t> latest_read_;
    bool expects_edited_levels_ = false;
};

}  // namespace fixie
