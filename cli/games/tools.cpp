#include "cli/games/tools.hpp"

#include <fmt/core.h>

#include <map>

#include "authoring/baker/pack_writer.hpp"
#include "cli/command.hpp"
#include "hosts/common/editing_show.hpp"

namespace fixie::cli {
namespace {

std::map<std::string_view, const Tools*>& tools_by_id() {
    static std::map<std::string_view, const Tools*> tools;
    return tools;
}

}  // namespace

Tools::Tools(const GameInfo& game) noexcept : info_{&game} { tools_by_id()[game.id] = this; }

const Tools& Tools::of(size_t game) { return *tools_by_id().at(arcade::games.at(game).id); }

LoadedLevel Tools::read_level(std::string_view /*content*/, const std::string& /*file*/, Pack /*assets*/) const {
    refuse("level files");
}

Blob Tools::pack_of(const LoadedLevel& level, Pack /*assets*/) const {
    return write_pack({{info_->level_kind, std::string{info_->level_prefix} + "file", level.bytes}});
}

std::vector<uint8_t> Tools::generate_level(Pack /*pack*/, uint32_t /*seed*/, int32_t /*number*/) const {
    refuse("--endless");
}

RgbaBitmap Tools::draw_map(const Target& /*target*/, int32_t /*number*/, ScreenSize /*size*/) const { refuse("--map"); }

std::unique_ptr<Show> Tools::make_show(const Target& /*target*/, const PlayPlan& plan) const {
    return std::make_unique<EditingShow>(plan, "");  // the launcher can lead to any game
}

void Tools::refuse(std::string_view option) const { throw UsageError{fmt::format("{} has no {}", info_->id, option)}; }

}  // namespace fixie::cli
