#include <map>

#include "authoring/baker/converters.hpp"
#include "authoring/common/toml.hpp"
#include "authoring/common/words.hpp"
#include "engine/ui/texts.hpp"

namespace fixie {
namespace {

/// One line is kept as it is; several lose the blanks at their ends, which nobody can see in the file.
std::string shown_text(const TomlValue& value) {
    if (value.text().find('\n') == std::string::npos) return value.text();
    std::string text;
    for (const TomlValue::Line line : value.lines()) text.append(text.empty() ? "" : "\n").append(line.text);
    return text;
}

/// Keys in tables are joined with dots.
void collect(const TomlValue& table, const std::string& prefix, std::map<std::string, std::string>& texts) {
    for (const TomlValue& member : table.members()) {
        const std::string key = prefix + member.key();
        if (key.size() > UINT8_MAX) member.fail("the key " + in_quotes(key) + " is longer than 255 bytes");
        if (member.type() == TomlValue::Type::table) {
            collect(member, key + ".", texts);
        } else if (!texts.emplace(key, shown_text(member)).second) {
            member.fail("the key " + in_quotes(key) + " is given twice");
        }
    }
}

}  // namespace

std::vector<Asset> bake_texts(const Source& source) {
    std::map<std::string, std::string> texts;
    collect(read_toml(source.file), "", texts);

    Blob table;
    append(table, TextTable{static_cast<uint16_t>(texts.size())});
    const size_t first_entry = sizeof(TextTable) + (texts.size() + 1) * sizeof(uint16_t);
    std::string entries;
    for (const auto& [key, text] : texts) {
        append(table, Little<uint16_t>{static_cast<uint16_t>(first_entry + entries.size())});
        entries.append(1, static_cast<char>(key.size())).append(key).append(text);
    }
    append(table, Little<uint16_t>{static_cast<uint16_t>(first_entry + entries.size())});
    table.insert(table.end(), entries.begin(), entries.end());
    if (table.size() > UINT16_MAX)
        throw InputError{source.file.string(), {}, "more than 64 KB of text; split the file"};
    return {{AssetKind::text, source.name, table}};
}

}  // namespace fixie
