#include "hosts/common/file_storage.hpp"

#include <algorithm>
#include <utility>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "engine/runtime/save.hpp"
#include "games/arcade/games.hpp"

namespace fixie {
namespace {

namespace fs = std::filesystem;

const GameInfo& info_of(Tag game) { return *std::ranges::find(arcade::games, game, &GameInfo::tag); }

std::string name_of(Slot slot) {
    if (slot == Slot::automatic) return "auto";
    if (slot == Slot::quick) return "quick";
    if (slot == Slot::endless) return "endless";
    if (slot == Slot::progress) return "progress";
    return fmt::format("slot-{}", static_cast<int32_t>(slot) - static_cast<int32_t>(Slot::first_manual) + 1);
}

}  // namespace

FileStorage::FileStorage(fs::path folder, Report report) : folder_{std::move(folder)}, report_{std::move(report)} {}

fs::path FileStorage::path_of(Tag game, Slot slot) const {
    return folder_ / info_of(game).id / (name_of(slot) + ".save");
}

Storage::Contents FileStorage::read(Tag game, Slot slot) {
    const fs::path file = path_of(game, slot);
    std::error_code error;
    const fs::file_type type = fs::status(file, error).type();
    if (type == fs::file_type::not_found) return {Verdict::absent};
    if (type != fs::file_type::regular) return {Verdict::unreadable};
    try {
        latest_read_ = read_file(file);
        return {Verdict::good, latest_read_};
    } catch (const InputError&) {
        return {Verdict::unreadable};
    }
}

bool FileStorage::write(Tag game, Slot slot, Document document) {
    std::vector<uint8_t> bytes;
    auto append = [&](uint8_t byte) { bytes.push_back(byte); };
    document.write(append);

    const fs::path file = path_of(game, slot);
    std::error_code ignored;  // the write then fails, and says why
    fs::create_directories(file.parent_path(), ignored);
    try {
        write_file(file, bytes);
        return true;
    } catch (const InputError& error) {
        report_(error.what());
        return false;
    }
}

/// If a game cannot use a save that is whole and of its own version, the level has changed.
bool FileStorage::is_outdated_by_an_edit(Tag game, Slot slot) {
    return expects_edited_levels_ && slot == Slot::automatic &&
           open_save(*this, slot, save_stamp(game, info_of(game).rules_version)).verdict == Verdict::good;
}

bool FileStorage::set_aside(Tag game, Slot slot) {
    const fs::path file = path_of(game, slot);
    std::error_code error;
    if (is_outdated_by_an_edit(game, slot)) {
        fs::rename(file, fs::path{file}.replace_extension("earlier.save"), error);
        if (!error) return true;
    }
    fs::path kept;
    for (int32_t number = 1; kept.empty() || fs::exists(kept, error); ++number) {
        kept = fs::path{file}.replace_extension(fmt::format("kept-{}.save", number));
    }
    fs::rename(file, kept, error);
    const std::string outcome = error ? "or moved: " + error.message() : "and is kept as " + kept.filename().string();
    report_(located(file.string(), {}, "cannot be used, " + outcome));
    return !error;
}

}  // namespace fixie
