#include "core/render/unseen.h"

#include "core/base/progress.h"
#include "core/render/blanking.h"
#include "core/render/covers.h"
#include "core/text/text_layout.h"

#include <bit>
#include <unordered_set>

namespace nearside {
namespace {

/// It holds every character of the span.
Rect roomOf(const TextSpan& span, const TextLine& line)
{
    return Rect{span.left, -span.rise - span.size, span.right, -span.rise + span.size / 3}.moved(line.origin - Point{});
}

constexpr int unnoticed = 3; ///< Of 255, in each channel.

/// Whatever their opacity, no eye tells the two apart.
bool lookAlike(Color a, Color b)
{
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)}) <= unnoticed;
}

/// The same for all colours within a small cube.
std::uint32_t roughKeyOf(int red, int green, int blue)
{
    const auto rough = [](int channel) { return static_cast<std::uint32_t>(std::clamp(channel, 0, 255) / 8); };
    return rough(red) << 16 | rough(green) << 8 | rough(blue);
}

bool anySpan(const TextLayout& layout, const auto& test)
{
    return std::ranges::any_of(layout.lines, [&](const TextLine& line) {
        return std::ranges::any_of(line.spans, [&](const TextSpan& span) { return test(span, line); });
    });
}

/// Goes through the elements from front to back, so that `covers_` holds just those in front of the one in hand.
class UnseenFinder {
public:
    UnseenFinder(const Scene& scene, std::span<const Slot> elements, Color background)
        : scene_(scene), elements_(elements), background_(background), covers_(scene)
    {
        noteBackdrop(background);
        for (const Slot slot : elements)
            if (mayHavePatches(scene[slot]))
                noteBackdropsOf(scene[slot]);
    }

    std::unordered_map<Slot, Figure> find()
    {
        std::unordered_map<Slot, Figure> figures;
        for (const Slot slot : elements_ | std::views::reverse) {
            stopIfCancelled();
            if (isWhollyUnseen(slot)) {
                figures[slot] = {};
                continue;
            }
            if (std::optional<Figure> figure = seenPartOf(slot))
                figures[slot] = std::move(*figure);
            if (mayHavePatches(scene_[slot]))
                covers_.add(slot);
        }
        return figures;
    }

private:
    /// With every colour that looks like it.
    void noteBackdrop(Color color)
    {
        if (!color.visible() || !noted_.insert(std::bit_cast<std::uint32_t>(color)).second)
            return;
        for (const int red : {-unnoticed, unnoticed})
            for (const int green : {-unnoticed, unnoticed})
                for (const int blue : {-unnoticed, unnoticed})
                    backdrops_.insert(roughKeyOf(color.red + red, color.green + green, color.blue + blue));
    }

    void noteBackdropsOf(const Element& element)
    {
        for (const Color color : {element.style->fill, element.style->stroke, element.style->textBackground})
            noteBackdrop(color);
        if (const auto* shape = element.as<ShapeBody>())
            for (const OutlinePart& part : shape->outline)
                noteBackdrop(part.fill.value_or(Color{}));
    }

    /// False only if text of that colour shows on anything in the drawing.
    [[nodiscard]] bool mayVanish(Color color, double opacity) const
    {
        return !color.faded(opacity).visible() || backdrops_.contains(roughKeyOf(color.red, color.green, color.blue));
    }

    [[nodiscard]] bool hasTextThatMayVanish(const Element& element) const
    {
        const Style& style = *element.style;
        const auto runMay = [&](const TextRun& run) {
            return run.format.highlight.visible() ||
                   mayVanish(run.format.color.value_or(style.textColor), style.opacity);
        };
        return (element.kind() == Kind::Solid && mayVanish(style.textColor, style.opacity)) ||
               std::ranges::any_of(element.extras->labels,
                                   [&](const Label& label) { return std::ranges::any_of(label.runs, runMay); });
    }

    bool isWhollyUnseen(Slot slot)
    {
        if (scene_[slot].style->opacity == 0)
            return true;
        // The box lies within the figure's bounds, and needs no figure to be made.
        const Rect box = scene_.box(slot);
        const bool mayBe =
            scene_[slot].kind() == Kind::Solid ? covers_.mayMeet(box) : covers_.oneHides(quadOf(box.grown(0.01)));
        if (!mayBe)
            return false;
        const Rect bounds = scene_.figure(slot).bounds();
        return !bounds.empty() && covers_.oneHides(quadOf(bounds));
    }

    /// Nothing if all of it is seen.
    std::optional<Figure> seenPartOf(Slot slot)
    {
        const Element& element = scene_[slot];
        const bool hasText = element.kind() == Kind::Solid || !element.extras->labels.empty();
        if ((!hasText && element.kind() != Kind::Image) ||
            (!hasTextThatMayVanish(element) && !covers_.mayMeet(scene_.reach(slot))))
            return std::nullopt;
        Figure figure = scene_.figure(slot);
        bool changed = figure.picture && blankCovered(*figure.picture);
        for (PlacedText& text : figure.texts)
            changed = dropUnseen(text, slot) || changed;
        return changed ? std::optional(std::move(figure)) : std::nullopt;
    }

    bool blankCovered(PlacedPicture& placed)
    {
        const std::vector<const Patch*> over = covers_.opaqueOver(quadOf(placed.frame.local(), placed.frame.toPage()));
        std::optional<Picture> picture = over.empty() ? std::nullopt : blankedUnder(placed, over);
        if (picture)
            placed.picture = std::move(*picture);
        return picture.has_value();
    }

    bool dropUnseen(PlacedText& text, Slot slot)
    {
        const double opacity = scene_[slot].style->opacity;
        const auto vanishes = [&](const TextSpan& span, const Quad& quad) {
            return !span.color.faded(opacity).visible() || blendsIn(span.color, quad, slot);
        };
        // Taking a label apart is slow, so look first at whether it could lose anything.
        const auto mayLose = [&](const TextSpan& span, const TextLine& line) {
            const Rect room = roomOf(span, line);
            const Rect middle = Rect::around(room.centre(), span.size / 8);
            return span.highlight.visible() || covers_.mayMeet(text.toPage(room)) ||
                   (mayVanish(span.color, opacity) &&
                    (!isOnOwnFill(quadOf(room, text.toPage), slot) || vanishes(span, quadOf(middle, text.toPage))));
        };
        if (!anySpan(*text.layout, mayLose))
            return false;
        bool dropped = false;
        TextLayout kept = keepingOnly(*text.layout, [&](const Rect& ink, const TextSpan& span) {
            const Quad quad = quadOf(ink, text.toPage);
            const bool unseen =
                ((span.highlight.visible() || mayVanish(span.color, opacity)) && vanishes(span, quad)) ||
                covers_.hide(quad);
            dropped = dropped || (unseen && ink.height() > 0);
            return !unseen;
        });
        if (dropped)
            text.layout = std::make_shared<const TextLayout>(std::move(kept));
        return dropped;
    }

    bool isOnOwnFill(const Quad& quad, Slot slot)
    {
        return std::ranges::any_of(covers_.patchesAt(slot), [&](const Patch& patch) { return patch.hides(quad); });
    }

    /// True if all that lies right behind `quad`, from the element in `slot` backwards, is of that colour.
    bool blendsIn(Color color, const Quad& quad, Slot slot)
    {
        const auto matches = [&](Color behind) { return behind.alpha == 255 && lookAlike(behind, color); };
        const auto verdictOf = [&](Slot behind) -> std::optional<bool> {
            for (const Patch& patch : covers_.patchesAt(behind) | std::views::reverse) {
                if (!matches(patch.color()) && patch.meets(quad))
                    return false;
                if (patch.hides(quad))
                    return true;
            }
            return std::nullopt;
        };
        if (const auto own = verdictOf(slot))
            return *own;
        if (shown_.empty())
            shown_.insert(elements_.begin(), elements_.end());
        const std::vector<Slot> stack = scene_.elementsIn(Rect::bounding(quad));
        for (const Slot other : stack | std::views::reverse)
            if (const auto verdict =
                    shown_.contains(other) && scene_.page().isBehind(other, slot) ? verdictOf(other) : std::nullopt)
                return *verdict;
        return matches(background_);
    }

    const Scene& scene_;
    std::span<const Slot> elements_;
    std::unordered_set<Slot> shown_; ///< The same, once it is needed.
    Color background_;
    std::unordered_set<std::uint32_t> noted_;     ///< Every colour that text may lie on.
    std::unordered_set<std::uint32_t> backdrops_; ///< The rough keys of those.
    Covers covers_;
};

} // namespace

std::unordered_map<Slot, Figure> seenFiguresOf(const Scene& scene, std::span<const Slot> elements, Color background)
{
    return UnseenFinder(scene, elements, background).find();
}

} // namespace nearside
