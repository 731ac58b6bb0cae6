#include "engine/view/level_art.hpp"

namespace fixie {

void resolve_level_art(LevelArt& art, Pack pack, Level level) {
    int32_t index = 0;
    for (const Image*& texture : art.textures) {
        texture = record_at<Image>(pack.find(AssetKind::texture, level.texture_name(index++)).data(), 0);
    }
    art.sky = record_at<Picture>(pack.find(AssetKind::sky, level.text(LevelText::sky)).data(), 0);
}

}  // namespace fixie
