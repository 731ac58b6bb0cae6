# Writes the file PACK as the C++ file SOURCE. Any compiler reads a string, and far faster than a list of numbers.
file(READ ${PACK} digits HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escapes "${digits}")
file(WRITE ${SOURCE} "#include \"engine/data/default_pack.hpp\"

alignas(4) static constexpr uint8_t pack_bytes[] = \"${escapes}\";

fixie::Pack fixie::default_pack() { return Pack{{pack_bytes, sizeof(pack_bytes) - 1}}; }
")
