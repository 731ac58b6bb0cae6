// Mistakes that the arguments of many commands may hold. Each check throws `UsageError`.
#pragma once

#include <string>
#include <vector>

namespace fixie::cli {

/// A bare word that is neither a game nor a file is most likely a misspelt game or command.
void refuse_unknown_word(const std::string& name);

/// An output, if one is given, must not be the input or one of the mods, by any path or link.
void refuse_overwriting(const std::string& output, const std::string& input, std::vector<std::string> mods = {});

}  // namespace fixie::cli
