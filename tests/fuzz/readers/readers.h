#pragma once

#include <span>
#include <string_view>

namespace nearside::testing {

/// A reader under test, with the checks that whatever it accepts must pass.
struct FuzzedReader {
    std::string_view name;
    /// Returns false if the reader refuses the bytes with an `Error`. Any exception that comes out is a fault.
    bool (*accepts)(std::string_view bytes);
};

[[nodiscard]] std::span<const FuzzedReader> fuzzedReaders();

} // namespace nearside::testing
