// A level being edited, with its history.
#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "authoring/penguins/draft.hpp"
#include "engine/gfx/shapes.hpp"

namespace fixie::penguins {

using Cell = Pixel;

/// All changes between two calls of `commit` are one step to undo. Cells outside the level are passed over.
class Document {
public:
    explicit Document(Draft draft);

    [[nodiscard]] const Draft& draft() const { return draft_; }
    /// Whether it differs from what was last saved, or from how it was opened.
    [[nodiscard]] bool is_unsaved() const { return bake(draft_) != saved_; }
    void mark_saved() { saved_ = bake(draft_); }

    /// Null if there is none.
    Placement* thing_at(Cell cell);

    void paint(Cell from, Cell to, uint8_t tile);
    void fill(Cell cell, uint8_t tile);
    void cycle(Cell cell, int32_t step);
    /// Takes the place of any thing that is there. False if the level has all of its sort that it can.
    bool put(Cell cell, Thing thing);
    void remove_thing(Cell cell);
    /// Keeps the upper left corner. Things that end up outside go.
    void resize(int32_t width, int32_t height);
    void pull(int32_t right, int32_t down);
    /// False if it lacks tiles that the level uses.
    bool use(const TileSet& tile_set);

    void commit();
    /// False if there is nothing to undo, or to redo.
    bool undo() { return step(past_, future_); }
    bool redo() { return step(future_, past_); }

private:
    bool step(std::deque<Draft>& from, std::deque<Draft>& to);

    Draft draft_, committed_;
    std::deque<Draft> past_, future_;
    Blob saved_;
};

/// A floor with a start, a penguin and a ship, so that it can be tried at once.
Draft new_draft(const TileSet& tile_set);

}  // namespace fixie::penguins
