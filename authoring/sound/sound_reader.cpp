// An effect is a few layers that start together.
#include <array>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "authoring/sound/bake.hpp"
#include "authoring/sound/patch_reader.hpp"

namespace fixie {

Blob parse_sound(std::string_view text, const std::string& file) {
    static constexpr std::array<std::string_view, 1> keywords{"layer"};
    auto layers = sound::read_statements(text, file, keywords);
    if (layers.empty()) throw InputError{file, FilePlace::line(1), "an effect needs at least one 'layer'"};
    if (layers.size() > most_layers) layers[most_layers].keyword().fail("an effect has at most 8 layers");

    Blob blob{static_cast<uint8_t>(layers.size())};
    for (sound::Statement& layer : layers) {
        const Patch patch = sound::parse_patch(layer);
        if (patch.pitch == 0) layer.keyword().fail("a layer needs a 'pitch'");
        if (patch.length.code == 0)
            layer.keyword().fail("a layer needs a 'length', or a 'decay' with no 'sustain' or 'release'");
        sound::append_patch(blob, patch);
    }
    return blob;
}

std::vector<Asset> bake_sound(const Source& source) {
    const Blob text = read_file(source.file, sound::script_limit);
    return {{AssetKind::sound, source.name, parse_sound(as_text(text), source.file.string())}};
}

}  // namespace fixie
