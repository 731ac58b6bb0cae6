#include "authoring/levels/native/portals.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "authoring/common/toml.hpp"
#include "authoring/common/words.hpp"
#include "engine/world/level_builder.hpp"

namespace fixie::native {
namespace {

constexpr size_t most_storeys = 64;

bool is_closed(const Side& side) { return side.options != nullptr && side.options->boolean_or("closed", false); }
const TomlValue* leads_to(const Side& side) { return side.options ? side.options->find("leads_to") : nullptr; }

class Joiner {
public:
    Joiner(LevelDraft& draft, std::span<const Piece> pieces) : draft_{&draft}, pieces_{pieces} {
        for (size_t piece = 0; piece < pieces.size(); ++piece) {
            for (const Side& side : pieces[piece].outline) {
                std::vector<Owner>& owners = owners_[side_key(side.start, side.end)];
                owners.push_back({piece, &side});
                if (owners.size() <= most_storeys) continue;
                throw InputError{draft.file, draft.cells[piece].source.place,
                                 fmt::format("at most {} rooms may share a wall", most_storeys)};
            }
        }
    }

    Wall wall_for(size_t piece, const Side& side) {
        Wall wall{.start = side.start, .beyond = Wall::solid, .texture = side.texture};
        aim_wall(wall, side.end);
        if (side.distance) set_offset(wall, -*side.distance);
        const Owner* other = leads_to(side) ? named_neighbour(side) : mutual_neighbour({piece, &side});
        if (!other) return wall;
        wall.beyond = static_cast<uint16_t>(other->piece);
        if (pieces_[other->piece].is_door && !pieces_[piece].is_door) centre_door_texture(wall, side, *other);
        return wall;
    }

private:
    struct Owner {
        size_t piece;
        const Side* side;
    };

    static void set_offset(Wall& wall, double map_points) {
        wall.texture_offset = static_cast<uint8_t>(std::lround(map_points * 256 / MapPoint::per_square));
    }

    /// Spreads whole copies of the texture evenly over the door's width, wherever and at whatever angle it stands.
    void centre_door_texture(Wall& wall, const Side& side, const Owner& door) const {
        const double scale = 1 / side.length();
        double behind = 0;
        double ahead = 0;
        for (const Side& door_side : pieces_[door.piece].outline) {
            if (std::abs(static_cast<double>(turn(side.start, side.end, door_side.start))) * scale > 2) continue;
            const double along = -static_cast<double>(advance(side.end, side.start, door_side.start)) * scale;
            behind = std::min(behind, along);
            ahead = std::max(ahead, along);
        }
        const double copies = std::max(1.0, std::round((ahead - behind) / MapPoint::per_square));
        set_offset(wall, (ahead + behind + copies * MapPoint::per_square) / 2);
    }

    [[nodiscard]] std::span<const Owner> facing(const Side& side) const {
        const auto found = owners_.find(side_key(side.end, side.start));
        return found == owners_.end() ? std::span<const Owner>{} : found->second;
    }

    [[nodiscard]] const Owner* named_neighbour(const Side& side) const {
        const TomlValue& name = *leads_to(side);
        if (is_closed(side)) name.fail("give 'closed' or 'leads_to', not both");
        for (const Owner& other : facing(side)) {
            if (draft_->cells[other.piece].source.room == name.text()) return &other;
        }
        name.fail(fmt::format("no room named {} has a wall from {} to {}", in_quotes(name.text()),
                              point_text(side.start), point_text(side.end)));
    }

    /// Of the pieces that face a side, the one that names it, or else shares the most height with it.
    [[nodiscard]] const Owner* best_neighbour(const Owner& own) const {
        const Piece& piece = pieces_[own.piece];
        const Owner* best = nullptr;
        int32_t most = 0;
        for (const Owner& other : facing(*own.side)) {
            if (own.side->is_cut || other.side->is_cut) {
                if (pieces_[other.piece].part == piece.part) return &other;
            } else if (!is_closed(*own.side) && !is_closed(*other.side)) {
                const TomlValue* name = leads_to(*other.side);
                if (name && name->text() == draft_->cells[own.piece].source.room) return &other;
                if (name || shared_height(piece, pieces_[other.piece]) <= most) continue;
                most = shared_height(piece, pieces_[other.piece]);
                best = &other;
            }
        }
        return best;
    }

    const Owner* mutual_neighbour(const Owner& own) {
        const Owner* other = best_neighbour(own);
        if (!other || leads_to(*other->side) || best_neighbour(*other)->piece == own.piece) return other;
        draft_->warn(draft_->cells[own.piece].source.place,
                     fmt::format("the wall from {} to {} stays solid: the room beyond it opens to another storey there",
                                 point_text(own.side->start), point_text(own.side->end)));
        return nullptr;
    }

    LevelDraft* draft_;
    std::span<const Piece> pieces_;
    std::unordered_map<uint64_t, std::vector<Owner>> owners_;
};

}  // namespace

int32_t shared_height(const Piece& a, const Piece& b) { return std::min(a.top, b.top) - std::max(a.bottom, b.bottom); }

void add_walls(LevelDraft& draft, std::span<const Piece> pieces) {
    Joiner joiner{draft, pieces};
    for (size_t piece = 0; piece < pieces.size(); ++piece) {
        for (const Side& side : pieces[piece].outline) draft.cells[piece].walls.push_back(joiner.wall_for(piece, side));
    }
}

}  // namespace fixie::native
