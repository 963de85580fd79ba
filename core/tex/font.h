#pragma once

#include "core/geometry/path.h"
#include "core/tex/atom.h"

#include <memory>
#include <mutex>
#include <unordered_map>

struct hb_font_t;

// Latin Modern, read with HarfBuzz.
namespace nearside::tex {

/// Outlines are in the fonts' own units, so their numbers are whole and short.
inline constexpr double unitsPerEm = 1000;

/// But for its outline, it is measured in ems, with y down.
struct Glyph {
    std::uint32_t index = 0;
    Path outline;
    Rect ink;
    double advance = 0;
    double italicCorrection = 0;
    double accentAt = 0; ///< Where the middle of an accent goes.
};

struct ShapedGlyph {
    const Glyph* glyph = nullptr; ///< Null if the font lacks the character.
    std::size_t byte = 0;         ///< Of its first character in the text.
    Vector offset;
    double advance = 0;
};

enum class Axis : std::uint8_t { Across, Upright };

/// A piece of a glyph that is built to any length.
struct Part {
    const Glyph* glyph = nullptr;
    bool stretches = false;
};

/// Any thread may use one. Fonts and their glyphs are never freed.
class Font {
public:
    /// Each is loaded at its first use, and throws `Error` if it is not installed.
    [[nodiscard]] static Font& mathematics();
    /// Small sizes have a wider cut of their own.
    [[nodiscard]] static Font& text(Face face, Level level);

    /// Null if the font lacks it.
    [[nodiscard]] const Glyph* glyphOf(char32_t code, Level level = Level::Text);
    [[nodiscard]] std::vector<ShapedGlyph> shape(std::string_view text, Level level = Level::Text);
    /// The glyph and its larger forms, from the smallest up.
    [[nodiscard]] std::vector<const Glyph*> sizesOf(const Glyph& glyph, Axis axis);
    /// From the left or from the bottom. Most glyphs have none.
    [[nodiscard]] std::vector<Part> partsOf(const Glyph& glyph, Axis axis);

    explicit Font(const char* postScriptName);

private:
    const Glyph& glyphAt(std::uint32_t index);

    hb_font_t* font_;
    std::recursive_mutex mutex_;
    std::unordered_map<std::uint32_t, Glyph> glyphs_;
    std::unordered_map<std::uint32_t, const Glyph*> byCodeAndLevel_;
};

} // namespace nearside::tex
