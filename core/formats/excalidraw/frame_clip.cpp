#include "core/formats/excalidraw/frame_clip.h"

#include "core/base/number.h"
#include "core/figure/outline.h"
#include "core/formats/excalidraw/cutting.h"
#include "core/formats/excalidraw/placement.h"
#include "core/formats/excalidraw/text_cutting.h"
#include "core/formats/foreign/draft.h"
#include "core/text/text_layout.h"

namespace nearside::excalidraw {
namespace {

class Clipper {
public:
    Clipper(const Rect& frame, const Element& member, const Wording& wording)
        : frame_(frame), member_(member), blank_(member)
    {
        if (const auto* line = member.as<LineBody>())
            path_ = drawnPointsOf(*line);
        else if (!isFreeText(member))
            path_ = outlineOf(member).flattened().front();
        if (!member.extras->labels.empty()) {
            place_ = placeOf(member.extras->labels.front(), member, Course{path_});
            text_ = textWithin(frame, wording, *member.style, place_);
        }
    }

    [[nodiscard]] bool cutsAnything() const
    {
        if (text_.isWhole && (path_.empty() || frame_.grown(0.5).encloses(Rect::bounding(path_))))
            return false;
        const Frame* own = member_.frame();
        const bool meets = own ? own->bounds().intersects(frame_)
                               : !stretchesWithin(frame_, path_).empty() || Rect::bounding(path_).encloses(frame_);
        return meets || !member_.extras->group.empty();
    }

    [[nodiscard]] std::vector<Element> parts()
    {
        blank_.extras.edit().labels.clear();
        // The pieces of the text have their line breaks in them.
        Style& style = blank_.style.edit();
        style.wrap = style.breakWords = false;
        style.textWidth = 0;

        if (const auto* image = member_.as<ImageBody>())
            addImage(*image);
        else if (isOpenStroke(member_))
            addStretches();
        else
            addDrawing();
        addText();
        return std::move(parts_);
    }

private:
    Element& addPart(auto body)
    {
        Element& part = parts_.emplace_back(blank_);
        part.body = std::move(body);
        if (parts_.size() > 1 && !part.id.empty())
            part.id += '.' + std::to_string(parts_.size());
        return part;
    }

    /// Strokes end this far in, so that their round caps stay under the frame's own outline.
    [[nodiscard]] Rect strokeWindow() const { return frame_.grown(std::min(0.0, 1 - member_.style->width / 2)); }
    [[nodiscard]] double rotation() const { return member_.frame() ? member_.frame()->rotation : 0; }

    void addImage(const ImageBody& image)
    {
        if (auto part = imageWithin(frame_, image))
            addPart(std::move(*part));
    }

    /// An end that is cut off loses its arrowhead, but stays glued from where the line now stops.
    void addStretches()
    {
        const auto* line = member_.as<LineBody>();
        const std::vector<Polyline> stretches = stretchesWithin(strokeWindow(), path_);
        for (const Polyline& stretch : stretches) {
            Polyline points = simplified(stretch, 0.1);
            for (Point& point : points)
                point = tidy(point);
            Element& part = line ? addPart(lineThrough(points, Route::Straight)) : addPart(PathBody{points});
            if (stretch.front() != path_.front())
                part.style.edit().startArrow = Arrowhead::None;
            if (stretch.back() != path_.back())
                part.style.edit().endArrow = Arrowhead::None;
        }
        for (const End end : bothEnds)
            if (line && line->glue(end) && !parts_.empty())
                attach((end == End::Start ? parts_.front() : parts_.back()).edit<LineBody>(), end,
                       line->glue(end)->element);
    }

    /// A fill and its stroke become parts of their own, so that no stroke runs along the cut.
    void addDrawing()
    {
        struct Piece {
            Polyline points;
            bool isFill = false;
        };
        const Polyline window = Path::rectangle(frame_, frameCornerRadius).flattened().front();
        std::vector<Piece> pieces;
        for (const PaintedPath& painted : figureOf(member_, {}, Detail::WithoutText).paths) {
            for (const Polyline& figure : painted.path.flattened()) {
                if (Polyline area = areaWithin(window, figure); painted.fill.visible() && !area.empty())
                    pieces.push_back({std::move(area), true});
                for (Polyline& stretch : stretchesWithin(strokeWindow(), figure))
                    pieces.push_back({std::move(stretch)});
            }
        }
        Polyline all;
        for (const Piece& piece : pieces)
            all.insert(all.end(), piece.points.begin(), piece.points.end());
        if (all.empty())
            return;

        ShapeBody body{.frame = frameAround(all, rotation())};
        for (auto& [points, isFill] : pieces) {
            for (Point& point : points) {
                const auto [x, y] = body.frame.fractionOf(point);
                point = {roundToDecimals(x, 5), roundToDecimals(y, 5)};
            }
            OutlinePart& part = body.outline.emplace_back(OutlinePart{Path::through(points, isFill)});
            (isFill ? part.stroke : part.fill) = Color{};
        }
        addPart(std::move(body)).style.edit().cornerRadius = 0;
    }

    void addText()
    {
        if (parts_.empty() && !text_.pieces.empty()) {
            Polyline corners;
            for (const TextPiece& piece : text_.pieces)
                for (const Point corner : piece.box.corners())
                    corners.push_back(place_.toPage(corner));
            addPart(ShapeBody{.frame = frameAround(corners, rotation()), .shape = "text"});
        }
        const Point alignment{fractionOf(place_.align), fractionOf(place_.verticalAlign)};
        for (const TextPiece& piece : text_.pieces)
            addLabelAt(parts_.front(), Label::plain(piece.text), place_.toPage(piece.box.at(alignment)), 0.1);
    }

    Rect frame_;
    const Element& member_;
    Element blank_; ///< What every part starts as.
    Polyline path_; ///< Along the member's stroke. Free text has none.
    LabelPlace place_;
    CutText text_;
    std::vector<Element> parts_;
};

} // namespace

std::optional<std::vector<Element>> clippedBy(const Rect& frame, const Element& member, const Wording& wording)
{
    Clipper clipper(frame, member, wording);
    return clipper.cutsAnything() ? std::optional(clipper.parts()) : std::nullopt;
}

} // namespace nearside::excalidraw
