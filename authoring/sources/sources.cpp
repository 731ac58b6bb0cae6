#include "authoring/sources/sources.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <set>
#include <thread>

#include "authoring/baker/converters.hpp"
#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "authoring/common/words.hpp"
#include "authoring/models/sprites.hpp"
#include "authoring/penguins/files.hpp"
#include "authoring/sound/bake.hpp"
#include "authoring/sources/demo_converter.hpp"
#include "authoring/sources/level_converter.hpp"

namespace fixie {
namespace {

namespace fs = std::filesystem;

struct Converter {
    std::string_view folder, extension;
    std::vector<Asset> (*bake)(const Source& source);  // may run beside others, on any thread
};

// clang-format off
constexpr auto converters = std::to_array<Converter>({
    {"demos",    ".recording", bake_demo},
    {"fonts",    ".toml", bake_font},
    {"levels",   ".gif",  bake_level},
    {"levels",   ".jsd",  bake_level},
    {"levels",   ".png",  bake_level},
    {"levels",   ".toml", bake_level},
    {"models",   ".model", models::bake_model},
    {"models",   ".parts", models::bake_parts},
    {"music",    ".music", bake_music},
    {"pictures", ".png",  bake_picture},
    {"skies",    ".png",  bake_sky},
    {"sounds",   ".sound", bake_sound},
    {"sounds",   ".wav",  bake_recording},
    {"sprites",  ".png",  bake_sprite},
    {"sprites",  ".toml", check_sprite_layout},
    {"text",     ".toml", bake_texts},
    {"tilemaps", ".dat",  penguins::bake_tile_maps},
    {"tilemaps", ".png",  penguins::bake_tile_maps},
    {"tilemaps", ".tiles", penguins::bake_tile_maps},
    {"textures", ".png",  bake_texture},
});
// clang-format on

struct Job {
    const Converter* converter;
    Source source;
    const Profile* only_for;  // or null
};

const Converter& converter_for(const fs::path& file, const std::string& folder) {
    std::set<std::string_view> folders;
    std::string extensions;
    for (const Converter& converter : converters) {
        folders.insert(converter.folder);
        if (converter.folder != folder) continue;
        if (converter.extension == extension_of(file)) return converter;
        extensions.append(extensions.empty() ? "" : " or ").append(converter.extension);
    }
    if (!extensions.empty()) throw InputError{file.string(), {}, "files in " + folder + "/ must end in " + extensions};
    const std::vector<std::string_view> known(folders.begin(), folders.end());
    throw InputError{file.string(), {}, in_quotes(folder) + " is not a folder of assets" + did_you_mean(folder, known)};
}

/// The profile that a name such as "dusk.tiny" ends in, or null if it has no dot. `file` is for messages.
const Profile* profile_named_in(const fs::path& part, const fs::path& file) {
    const std::string suffix = extension_of(part);
    if (suffix.empty()) return nullptr;
    std::vector<std::string_view> names;
    for (const Profile* candidate : all_profiles) {
        if (candidate->name == suffix.substr(1)) return candidate;
        names.push_back(candidate->name);
    }
    throw InputError{
        file.string(), {}, "unknown profile " + in_quotes(suffix.substr(1)) + did_you_mean(suffix.substr(1), names)};
}

std::vector<Job> find_jobs(const fs::path& folder, const Profile& target) {
    std::vector<Job> jobs;
    for (const fs::path& file : files_in(folder)) {
        if (extension_of(file) == ".md") continue;
        const fs::path path = file.lexically_relative(folder);
        const Converter& converter = converter_for(file, path.begin()->string());
        const Profile* only_for = nullptr;
        fs::path name;
        const fs::path below = path.lexically_relative(converter.folder).replace_extension();
        for (const fs::path& part : below) {
            if (const Profile* named = profile_named_in(part, file)) only_for = named;
            name /= part.stem();
        }
        if (only_for == nullptr || only_for->name == target.name) {
            jobs.push_back({&converter, {file, name.generic_string(), &target}, only_for});
        }
    }
    return jobs;
}

/// Runs the jobs on all cores. Results and errors wait in the jobs' order, so timing makes no difference.
std::vector<std::future<std::vector<Asset>>> run(const std::vector<Job>& jobs) {
    std::vector<std::packaged_task<std::vector<Asset>()>> tasks;
    std::vector<std::future<std::vector<Asset>>> results;
    results.reserve(jobs.size());
    for (const Job& job : jobs) {
        results.push_back(tasks.emplace_back([&job] { return job.converter->bake(job.source); }).get_future());
    }
    std::atomic<size_t> next = 0;
    const auto work = [&] {
        for (size_t index = next++; index < tasks.size(); index = next++) tasks[index]();
    };
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < std::thread::hardware_concurrency()) helpers.emplace_back(work);
    work();
    return results;
}

}  // namespace

std::vector<Asset> bake_folder(const fs::path& folder, const Profile& target) {
    if (!fs::is_directory(folder)) throw InputError{folder.string(), {}, "there is no such folder"};
    std::vector<Job> jobs = find_jobs(folder, target);
    // The first job to make an asset keeps it, so those for this profile go first.
    std::ranges::sort(jobs, {}, [](const Job& job) { return std::pair{job.only_for == nullptr, job.source.file}; });
    auto results = run(jobs);

    std::vector<Asset> assets;
    std::map<std::pair<AssetKind, std::string>, const Job*> makers;
    for (size_t index = 0; index < jobs.size(); ++index) {
        const Job& job = jobs[index];
        for (Asset& asset : results[index].get()) {
            const Job* maker = makers.try_emplace({asset.kind, asset.name}, &job).first->second;
            if (maker == &job) {
                assets.push_back(std::move(asset));
            } else if (maker->only_for == job.only_for) {
                throw InputError{job.source.file.string(),
                                 {},
                                 in_quotes(asset.name) + " also comes from " + maker->source.file.string()};
            }
        }
    }
    return assets;
}

}  // namespace fixie
