#pragma once

#include "core/formats/tikz/nodes.h"
#include "core/formats/tikz/picture_files.h"
#include "core/render/surface.h"

namespace nearside::tikz {

/// Writes the statements of a picture. Paths wait for `flush`, since a line and its arrowheads make one statement.
class Statements final : public Surface {
public:
    /// With no `pictures`, each is an empty frame.
    Statements(Context& context, PictureFiles* pictures) : context_(context), pictures_(pictures) {}

    void drawPath(const Path& path, Color fill, const Pen& pen) override;
    /// Parallel segments, such as a grid's, become a loop.
    void drawSegment(const Line& line, const Pen& pen) override;
    void drawText(const PlacedText& text, const Tint& /*tint*/) override { drawLabel(text, {}); }
    void drawPicture(const PlacedPicture& picture, double opacity) override;
    void drawGroup(const Rect& bounds, double opacity, const std::function<void(Surface&)>& draw) override;

    /// The text with its formulas, its background and its rules.
    void drawLabel(const PlacedText& text, const TextRole& role);
    void flush();

    [[nodiscard]] const std::string& text() const { return text_; }
    /// Roughly how many words of its memory TeX needs for them.
    [[nodiscard]] std::size_t memory() const { return memory_; }

private:
    void say(std::string_view statement);
    void say(const std::string& command, const std::vector<std::string>& words);
    std::string styleOf(const PaintedPath& painted);
    void write(const PaintedPath& painted, const std::string& tips = {});
    void writeWithTips(PaintedPath line, std::span<PaintedPath> following);
    void writeSegments();

    Context& context_;
    PictureFiles* pictures_;
    std::vector<PaintedPath> paths_;
    std::vector<std::pair<Line, std::string>> segments_; ///< Each with its style.
    std::string indent_ = "  ";
    std::string text_;
    std::size_t memory_ = 0;
};

} // namespace nearside::tikz
