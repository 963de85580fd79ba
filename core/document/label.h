#pragma once

#include "core/document/style.h"
#include "core/geometry/point.h"

#include <functional>
#include <optional>
#include <vector>

namespace nearside {

enum class Script : std::uint8_t { Normal, Sub, Super };
constexpr auto namesOf(Script /*tag*/)
{
    return std::to_array<std::string_view>({"normal", "sub", "super"});
}

/// How a stretch of text differs from its element's style.
struct TextFormat {
    std::optional<bool> bold;
    std::optional<bool> italic;
    bool underline = false;
    bool strikeOut = false;
    Script script = Script::Normal;
    std::optional<Color> color;
    Color highlight; ///< Behind the letters.
    std::optional<double> fontSize;
    std::optional<std::string> font;
    std::optional<Align> align; ///< A paragraph follows the run that holds its first character.
    bool math = false;          ///< The run is one formula, and its text is the TeX source.
    std::string unknown;

    bool operator==(const TextFormat&) const = default;
};

struct TextRun {
    std::string text; ///< Literal UTF-8. A '\n' ends a paragraph, except in a formula.
    TextFormat format;

    bool operator==(const TextRun&) const = default;
};

/// How a label on a line is placed.
enum class LabelSpot : std::uint8_t {
    Usual, ///< Where `along` and `offset` say. If neither says anything, it finds a free stretch of a connector.
    Fixed, ///< Where they say, even if that is the middle.
    Start, ///< Beside that end, as a multiplicity is.
    End,
};
constexpr auto namesOf(LabelSpot /*tag*/)
{
    return std::to_array<std::string_view>({"usual", "fixed", "start", "end"});
}

/// Text on an element.
struct Label {
    /// None is empty, and neighbours differ in format unless they are formulas: build them with `append`.
    std::vector<TextRun> runs;
    double along = 0.5; ///< On a line or an open path, the fraction of its length.
    Vector offset;      ///< From where it would otherwise sit.
    LabelSpot spot = LabelSpot::Usual;
    std::string unknown;

    [[nodiscard]] static Label plain(std::string_view text);

    Label& append(std::string_view text, const TextFormat& format = {});
    Label& appendFormula(std::string_view source, TextFormat format = {});
    /// Adds its text, with its formatting.
    Label& append(const Label& other);
    /// Lets `edit` change the format of each run. Runs that are then alike are joined.
    void editFormats(const std::function<void(TextFormat&)>& edit);
    [[nodiscard]] bool empty() const { return runs.empty(); }
    [[nodiscard]] bool hasFormula() const;
    /// True if it is one formula and nothing else, which is then set in display style.
    [[nodiscard]] bool isFormula() const { return runs.size() == 1 && runs.front().format.math; }
    /// The text without its formatting. A formula is its bare source.
    [[nodiscard]] std::string text() const;
    void dropUnknownKeys();

    bool operator==(const Label&) const = default;
};

} // namespace nearside
