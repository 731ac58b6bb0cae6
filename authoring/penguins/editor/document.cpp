#include "authoring/penguins/editor/document.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace fixie::penguins {

Document::Document(Draft draft) : draft_{std::move(draft)}, committed_{draft_}, saved_{bake(draft_)} {}

Placement* Document::thing_at(Cell cell) {
    const auto found =
        std::ranges::find_if(draft_.things, [&](Placement one) { return one.x == cell.x && one.y == cell.y; });
    return found == draft_.things.end() ? nullptr : &*found;
}

void Document::paint(Cell from, Cell to, uint8_t tile) {
    const int32_t steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    for (int32_t taken = 0; taken <= steps; ++taken) {
        const Cell cell{from.x + (to.x - from.x) * taken / steps, from.y + (to.y - from.y) * taken / steps};
        if (draft_.cells.contains(cell.x, cell.y)) draft_.cells.at(cell.x, cell.y) = tile;
    }
}

void Document::fill(Cell cell, uint8_t tile) {
    Bitmap<uint8_t>& cells = draft_.cells;
    if (!cells.contains(cell.x, cell.y) || cells.at(cell.x, cell.y) == tile) return;
    const uint8_t old = cells.at(cell.x, cell.y);
    for (std::vector<Cell> open{cell}; !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        if (!cells.contains(x, y) || cells.at(x, y) != old) continue;
        cells.at(x, y) = tile;
        open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
    }
}

void Document::cycle(Cell cell, int32_t step) {
    if (!draft_.cells.contains(cell.x, cell.y)) return;
    const auto count = static_cast<int32_t>(draft_.tile_set.tiles.size());
    paint(cell, cell, static_cast<uint8_t>((draft_.cells.at(cell.x, cell.y) + step + count) % count));
}

bool Document::put(Cell cell, Thing thing) {
    if (!draft_.cells.contains(cell.x, cell.y)) return true;
    const std::vector<Placement> before = draft_.things;
    remove_thing(cell);
    if (thing == Thing::start) std::erase_if(draft_.things, [](Placement one) { return kind_of(one) == Thing::start; });
    if (const Quota quota = quota_for(draft_, thing); quota.used >= quota.most) {
        draft_.things = before;
        return false;
    }
    draft_.things.push_back({static_cast<uint8_t>(thing), static_cast<uint8_t>(cell.x), static_cast<uint8_t>(cell.y)});
    return true;
}

void Document::remove_thing(Cell cell) {
    if (const Placement* thing = thing_at(cell))
        draft_.things.erase(draft_.things.begin() + (thing - draft_.things.data()));
}

void Document::resize(int32_t width, int32_t height) {
    Bitmap<uint8_t> cells{std::clamp(width, shortest_side, longest_side),
                          std::clamp(height, shortest_side, longest_side)};
    for (int32_t y = 0; y < std::min(cells.height, draft_.cells.height); ++y) {
        for (int32_t x = 0; x < std::min(cells.width, draft_.cells.width); ++x) cells.at(x, y) = draft_.cells.at(x, y);
    }
    std::erase_if(draft_.things, [&](Placement one) { return !cells.contains(one.x, one.y); });
    draft_.cells = std::move(cells);
}

void Document::pull(int32_t right, int32_t down) {
    draft_.gravity_x = std::clamp(draft_.gravity_x + right, -strongest_gravity, strongest_gravity);
    draft_.gravity_y = std::clamp(draft_.gravity_y + down, -strongest_gravity, strongest_gravity);
}

bool Document::use(const TileSet& tile_set) {
    if (std::ranges::max(draft_.cells.pixels) >= tile_set.tiles.size()) return false;
    draft_.tile_set = tile_set;
    return true;
}

void Document::commit() {
    constexpr size_t most_steps = 1000;
    if (bake(draft_) == bake(committed_)) return;
    past_.push_back(std::exchange(committed_, draft_));
    if (past_.size() > most_steps) past_.pop_front();
    future_.clear();
}

bool Document::step(std::deque<Draft>& from, std::deque<Draft>& to) {
    commit();
    if (from.empty()) return false;
    to.push_back(draft_);
    committed_ = draft_ = from.back();
    from.pop_back();
    return true;
}

Draft new_draft(const TileSet& tile_set) {
    Document document{{.tile_set = tile_set, .cells = {40, 16}}};
    for (const int32_t y : {13, 14, 15}) document.paint({0, y}, {39, y}, 1);
    document.put({4, 12}, Thing::start);
    document.put({10, 12}, Thing::penguin);
    document.put({30, 4}, Thing::hunter);
    return document.draft();
}

}  // namespace fixie::penguins
