#include "authoring/sources/demo_converter.hpp"

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "engine/runtime/recording.hpp"
#include "games/shooter/identity.hpp"
#include "games/shooter/rules/state.hpp"

namespace fixie {

std::vector<Asset> bake_demo(const Source& source) {
    using Step = RecordingReader::Step;
    constexpr int32_t demo_ticks = 30 * ticks_per_second;
    if (source.profile->name != desktop_profile.name) return {};

    // A demo made under other rules is baked all the same, so that the program that records a new one still builds.
    Blob file = read_file(source.file);
    Stamp stamp;
    ByteReader header{file};
    read_fields(header, stamp);
    RecordingReader reader{file, recording_stamp(shooter::game_tag, stamp.rules_version)};
    const auto fail = [&](const char* cause) {
        throw InputError{source.file.string(), FilePlace::byte(static_cast<int64_t>(reader.position())), cause};
    };
    for (int32_t ticks = 0; ticks < demo_ticks;) {
        const Step step = reader.next();
        if (step == Step::end) break;
        if (step == Step::tick) ++ticks;
        if (step != Step::begin) continue;
        if (reader.opening().is_resumed || !reader.carried_level().empty()) {
            fail("a demo must play a level of the pack, without loading a save");
        }
        shooter::Setup setup;
        read_fields(reader.bytes(), setup);
    }
    if (reader.verdict() != Verdict::good) fail("not a whole recording of the shooter");
    file.resize(reader.position());
    return {{AssetKind::demo, source.name, file}};
}

}  // namespace fixie
