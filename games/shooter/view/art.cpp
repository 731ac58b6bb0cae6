#include "games/shooter/view/art.hpp"

namespace fixie::shooter {

void resolve_art(Art& art, Pack pack, Level level) {
    art.pack = pack;
    art.level = level;
    resolve_level_art(art.world, pack, level);
    for (size_t kind = 0; kind < thing_names.size(); ++kind) art.things[kind] = art.sheet(thing_names[kind]);
    art.regular_font = find_font(pack, "regular");
    art.tiny_font = find_font(pack, "tiny");
}

}  // namespace fixie::shooter
