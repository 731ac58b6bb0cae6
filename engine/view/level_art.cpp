#include "engine/view/level_art.hpp"

namespace fixie {

void resolve_level_art(LevelArt& art, Pack pack, Level level) {
    for (int32_t index = 0; index < profile.textures; ++index) {
        const Bytes texture = pack.find(AssetKind::texture, level.texture_name(index));
        art.textures[index] = record_at<Image>(texture.data(), 0);
        art.is_narrow[index] = texture.size() == narrow_texture_bytes;
    }
    art.sky = record_at<Picture>(pack.find(AssetKind::sky, level.text(LevelText::sky)).data(), 0);
}

}  // namespace fixie
