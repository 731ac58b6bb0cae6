// `fixie-bake`: the build's step from a folder of sources to a pack.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <map>

#include "authoring/baker/pack_writer.hpp"
#include "authoring/common/files.hpp"
#include "authoring/common/words.hpp"
#include "authoring/sources/sources.hpp"

namespace fixie {
namespace {

/// An asset's size includes its name and its entry.
void print_sizes(Pack pack, bool lists_assets) {
    for (size_t kind = 0; kind < asset_kind_names.size(); ++kind) {
        const auto entries = pack.entries(static_cast<AssetKind>(kind));
        size_t total = 0;
        for (const PackEntry& entry : entries) {
            const size_t size = sizeof(PackEntry) + entry.name_distance + entry.size;
            if (lists_assets) fmt::print("{:8}    {}\n", size, printable(pack.name(entry)));
            total += size;
        }
        fmt::print("{:8}  {} ({})\n", total, asset_kind_names[kind], entries.size());
    }
    fmt::print("{:8}  bytes in all\n", pack.bytes().size());
}

int run(int argc, char** argv) {
    std::map<std::string, const Profile*> profiles;
    for (const Profile* each : all_profiles) profiles.emplace(each->name, each);
    std::string folder;
    std::string output;
    std::string profile_name = "desktop";
    bool sizes = false;
    bool list = false;

    CLI::App app{"Bakes a folder of sources into a pack.", "fixie-bake"};
    app.add_option("FOLDER", folder, "The sources, laid out like assets/")->required();
    app.add_option("-o,--output", output, "The pack to write");
    app.add_option("--profile", profile_name, "The machine to bake for")
        ->check(CLI::IsMember(profiles))
        ->capture_default_str();
    app.add_flag("--sizes", sizes, "Print the bytes that each kind of asset takes");
    app.add_flag("--list", list, "Print the bytes that each asset takes");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }

    const Blob pack = write_pack(bake_folder(folder, *profiles.at(profile_name)));
    if (!output.empty()) write_file(output, pack);
    if (sizes || list || output.empty()) print_sizes(Pack{pack}, list);
    return 0;
}

}  // namespace
}  // namespace fixie

int main(int argc, char** argv) {
    try {
        return fixie::run(argc, argv);
    } catch (const std::exception& error) {
        static_cast<void>(std::fputs((fixie::printable(error.what()) + "\n").c_str(), stderr));
        return 1;
    }
}
