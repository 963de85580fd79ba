#pragma once

#include <string>
#include <string_view>

// Guesses about the source of a formula that is still being typed.
namespace nearside {

/// Whether it has a command or a script, as no ordinary text does.
[[nodiscard]] bool hasTexSigns(std::string_view source);

/// Whether it has a named command or a power, and no mistake. Then no space or new line makes it a price.
[[nodiscard]] bool isSurelyFormula(std::string_view source);

/// Whether what follows a dollar sign reads as an amount of money, and then perhaps as the rest of a sentence.
[[nodiscard]] bool mayBePrice(std::string_view source);

/// Whether the source ends within a `\text`, where a dollar sign starts or ends mathematics of its own.
[[nodiscard]] bool endsWithinText(std::string_view source);

/// The source as it might go on from the byte `caret`: without a command that is half typed there, with a box for each
/// missing argument, and with all that is open closed. If it has a mistake even so, it is returned as it is.
[[nodiscard]] std::string completed(std::string_view source, std::size_t caret);

} // namespace nearside
