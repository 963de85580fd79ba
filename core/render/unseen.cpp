#include "core/render/unseen.h"

#include "core/base/progress.h"
#include "core/pictures/picture.h"
#include "core/pictures/portable_picture.h"
#include "core/render/backdrop.h"
#include "core/render/blanking.h"
#include "core/render/covers.h"
#include "core/render/scribbles.h"
#include "core/render/surface.h"
#include "core/text/set_formula.h"

#include <bit>
#include <unordered_set>

namespace nearside {
namespace {

/// It holds every character of the span.
Rect roomOf(const TextSpan& span, const TextLine& line)
{
    return Rect{span.left, -span.rise - span.size, span.right, -span.rise + span.size / 3}.moved(line.origin - Point{});
}

bool showsPicture(const Element& element)
{
    return element.kind() == Kind::Image;
}

/// Visits each colour that the element's patches may have.
void forEachPaintOf(const Element& element, const auto& visit)
{
    for (const Color color : {element.style->fill, element.style->stroke, element.style->textBackground})
        visit(color);
    if (const auto* shape = element.as<ShapeBody>())
        for (const OutlinePart& part : shape->outline)
            visit(part.fill.value_or(Color{}));
    if (element.isCompound())
        for (const PaintedPath& painted : figureOf(element, {}, Detail::WithoutText).paths)
            visit(painted.fill);
}

/// Holds every colour that can be mixed from some colours.
class ColorRange {
public:
    void include(Color color)
    {
        if (!color.visible())
            return;
        least_ = {std::min(least_.red, color.red), std::min(least_.green, color.green),
                  std::min(least_.blue, color.blue)};
        most_ = {std::max(most_.red, color.red), std::max(most_.green, color.green), std::max(most_.blue, color.blue)};
    }

    [[nodiscard]] bool holdsOneLike(Color color) const
    {
        return std::ranges::all_of(std::array{&Color::red, &Color::green, &Color::blue}, [&](auto channel) {
            return color.*channel + unnoticed >= least_.*channel && color.*channel - unnoticed <= most_.*channel;
        });
    }

private:
    Color least_ = white;
    Color most_ = black;
};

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
        : scene_(scene), elements_(elements), background_(background), covers_(scene), pictures_(scene), veils_(scene)
    {
        noteBackdrop(background);
        for (const Slot slot : elements)
            if (mayHavePatches(scene[slot]))
                noteBackdropsOf(slot);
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
        blankCoveredPictures(figures);
        return figures;
    }

private:
    /// With every colour that looks like it.
    void noteBackdrop(Color color)
    {
        if (!color.visible() || !noted_.insert(std::bit_cast<std::uint32_t>(color)).second)
            return;
        mixes_.include(color);
        for (const int red : {-unnoticed, unnoticed})
            for (const int green : {-unnoticed, unnoticed})
                for (const int blue : {-unnoticed, unnoticed})
                    backdrops_.insert(roughKeyOf(color.red + red, color.green + green, color.blue + blue));
    }

    void noteBackdropsOf(Slot slot)
    {
        const Element& element = scene_[slot];
        bool isVeil = element.style->opacity < 1;
        forEachPaintOf(element, [&](Color color) {
            noteBackdrop(color);
            isVeil = isVeil || isTranslucent(color);
        });
        if (isVeil)
            veils_.add(slot);
        if (showsPicture(element))
            pictures_.add(slot);
    }

    /// What the page and the elements round that one can mix to. It is remembered until another is asked for.
    const ColorRange& mixesAround(Slot slot)
    {
        if (std::exchange(lastAsked_, slot) != slot) {
            lastMixes_ = {};
            lastMixes_.include(background_);
            for (const Slot other : scene_.unsortedIn(scene_.reach(slot)))
                forEachPaintOf(scene_[other], [&](Color color) { lastMixes_.include(color); });
        }
        return lastMixes_;
    }

    /// False only if text of that colour shows on whatever lies behind the element. It draws no figure.
    bool mayVanish(Color color, Slot slot)
    {
        const auto mayLieOn = [&](const Covers& some) { return !some.empty() && some.mayMeet(scene_.reach(slot)); };
        return !color.faded(scene_[slot].style->opacity).visible() ||
               backdrops_.contains(roughKeyOf(color.red, color.green, color.blue)) || mayLieOn(pictures_) ||
               (mixes_.holdsOneLike(color) && mayLieOn(veils_) && mixesAround(slot).holdsOneLike(color));
    }

    bool hasTextThatMayVanish(Slot slot)
    {
        const Element& element = scene_[slot];
        const Style& style = *element.style;
        const auto runMay = [&](const TextRun& run) {
            return run.format.math || run.format.highlight.visible() ||
                   mayVanish(run.format.color.value_or(style.textColor), slot);
        };
        // Parts have colours of their own.
        return element.isCompound() || (hasOwnText(element) && mayVanish(style.textColor, slot)) ||
               std::ranges::any_of(element.extras->labels,
                                   [&](const Label& label) { return std::ranges::any_of(label.runs, runMay); });
    }

    bool isWhollyUnseen(Slot slot)
    {
        if (scene_[slot].style->opacity == 0)
            return true;
        // The box lies within the figure's bounds, and needs no figure to be made.
        const Rect box = scene_.box(slot);
        const bool mayBe = hasMargin(scene_[slot]) ? covers_.mayMeet(box) : covers_.oneHides(quadOf(box.grown(0.01)));
        if (!mayBe)
            return false;
        const Rect bounds = scene_.figure(slot).bounds();
        return !bounds.empty() && covers_.oneHides(quadOf(bounds));
    }

    /// Nothing if all of it is seen.
    std::optional<Figure> seenPartOf(Slot slot)
    {
        const Element& element = scene_[slot];
        const bool hasText = hasOwnText(element) || element.labelCount() > 0;
        if (!showsPicture(element) &&
            (!hasText || (!hasTextThatMayVanish(slot) && !covers_.mayMeet(scene_.reach(slot)))))
            return std::nullopt;
        Figure figure = scene_.figure(slot);
        bool changed = figure.picture && dropBlendingText(*figure.picture, slot);
        if (figure.picture)
            noteCoversOf(*figure.picture, slot);
        for (PlacedText& text : figure.texts)
            changed = dropUnseen(text, slot) || changed;
        return changed ? std::optional(std::move(figure)) : std::nullopt;
    }

    /// Takes from an SVG picture the text that has the colour of what lies behind the picture.
    bool dropBlendingText(PlacedPicture& placed, Slot slot)
    {
        const auto [entry, isNew] = svgTexts_.try_emplace(&*placed.picture);
        SvgTexts& texts = entry->second;
        if (isNew)
            texts.bare = bareTextsOf(*placed.picture);
        const Transform toPage =
            Transform::scaling(placed.frame.width, placed.frame.height).then(placed.frame.toPage());
        std::vector<bool> verdicts;
        std::vector<BareText> blending;
        for (const BareText& text : texts.bare) {
            Backdrop backdrop(scene_, quadOf(text.place, toPage), background_);
            verdicts.push_back(mayVanish(text.color, slot) && completed(std::move(backdrop), slot).matches(text.color));
            if (verdicts.back())
                blending.push_back(text);
        }
        if (blending.empty())
            return false;
        Shared<Picture>& version = texts.versions[verdicts];
        if (!version.allocated())
            version = portableWithout(*placed.picture, blending);
        placed.picture = version;
        return true;
    }

    void noteCoversOf(const PlacedPicture& placed, Slot slot)
    {
        // A neighbour that only touches it is no reason to decode either.
        const Rect inside = placed.frame.local().grown(-0.01);
        std::vector<const Patch*> over = covers_.opaqueOver(quadOf(inside, placed.frame.toPage()));
        if (over.empty())
            shownWhole_.insert(placed.picture);
        else
            coveredPictures_.emplace_back(slot, std::move(over));
    }

    void blankCoveredPictures(std::unordered_map<Slot, Figure>& figures) const
    {
        for (const auto& [slot, over] : coveredPictures_) {
            stopIfCancelled();
            Figure figure = figures.contains(slot) ? figures.at(slot) : scene_.figure(slot);
            // Where pictures overlap, one that shows whole elsewhere gives nothing away, and can be stored once.
            if (shownWhole_.contains(figure.picture->picture) && std::ranges::all_of(over, &Patch::opaquePicture))
                continue;
            if (std::optional<Picture> blanked = blankedUnder(*figure.picture, over)) {
                figure.picture->picture = std::move(*blanked);
                figures[slot] = std::move(figure);
            }
        }
    }

    bool dropUnseen(PlacedText& text, Slot slot)
    {
        const double opacity = scene_[slot].style->opacity;
        const auto isClear = [&](const TextSpan& span) { return !span.color.faded(opacity).visible(); };
        // Taking a label apart is slow, so look first at whether it could lose anything.
        const auto mayLose = [&](const TextSpan& span, const TextLine& line) {
            if (span.formula)
                return span.highlight.visible() ||
                       mayLosePartOf(*span.formula, text.toPage(span.formula->ink.moved(formulaOffsetOf(span, line))),
                                     slot);
            const Rect room = roomOf(span, line);
            return span.highlight.visible() || isClear(span) || covers_.mayMeet(text.toPage(room)) ||
                   (mayVanish(span.color, slot) && blendsInSomewhere(span, room, text.toPage, slot));
        };
        if (!anySpan(*text.layout, mayLose))
            return false;
        bool dropped = false;
        TextLayout kept = keepingOnly(*text.layout, [&](const Rect& ink, const TextSpan& span) {
            const Quad quad = quadOf(ink, text.toPage);
            const bool mayBlendIn = span.highlight.visible() || mayVanish(span.color, slot);
            const bool unseen = isClear(span) || (mayBlendIn && backdropOfText(quad, slot).matches(span.color)) ||
                                covers_.hide(quad) || isScribbledOut(ink, span.size, text.toPage, covers_);
            dropped = dropped || (unseen && ink.height() > 0);
            return !unseen;
        });
        if (dropped)
            text.layout = std::make_shared<const TextLayout>(std::move(kept));
        return dropped;
    }

    /// `ink` is on the page.
    bool mayLosePartOf(const SetFormula& formula, const Rect& ink, Slot slot)
    {
        const auto markMay = [&](const tex::Mark& mark) { return mayVanish(mark.color.value_or(black), slot); };
        const auto wordsMay = [&](const TextSpan& span, const TextLine&) { return mayVanish(span.color, slot); };
        return covers_.mayMeet(ink) || std::ranges::any_of(formula.marks, markMay) ||
               (formula.words && anySpan(*formula.words, wordsMay));
    }

    /// It looks at about two points for each character, at half the height of a small letter.
    bool blendsInSomewhere(const TextSpan& span, const Rect& room, const Transform& toPage, Slot slot)
    {
        const Backdrop backdrop = backdropOfText(quadOf(room, toPage), slot);
        const std::size_t count = backdrop.isEven() ? 1 : 2 * span.text.size();
        for (std::size_t i = 0; i < count; ++i) {
            const double along = (static_cast<double>(i) + 0.5) / static_cast<double>(count);
            if (backdrop.matchesAt(toPage(room.at({along, 0.55})), span.color))
                return true;
        }
        return false;
    }

    Backdrop backdropOfText(const Quad& quad, Slot slot)
    {
        Backdrop backdrop(scene_, quad, background_);
        // An element's text is faded together with its fill, so its opacity does not set the two apart.
        backdrop.addBehind(slot, covers_.patchesAt(slot, Rect::bounding(quad)), 1);
        return completed(std::move(backdrop), slot);
    }

    /// With the elements behind the one in `slot`, as far back as they show.
    Backdrop completed(Backdrop backdrop, Slot slot)
    {
        if (backdrop.isComplete())
            return backdrop;
        if (shown_.empty())
            shown_.insert(elements_.begin(), elements_.end());
        const std::vector<Slot> stack = scene_.elementsIn(Rect::bounding(backdrop.area()));
        for (const Slot other : stack | std::views::reverse)
            if (!backdrop.isComplete() && shown_.contains(other) && scene_.page().isBehind(other, slot))
                backdrop.addBehind(other, covers_.patchesAt(other, Rect::bounding(backdrop.area())),
                                   scene_[other].style->opacity);
        return backdrop;
    }

    /// What is known of a picture, which may be placed many times.
    struct SvgTexts {
        std::vector<BareText> bare;
        std::map<std::vector<bool>, Shared<Picture>> versions; ///< By which of those they lack.
    };

    const Scene& scene_;
    std::span<const Slot> elements_;
    std::unordered_set<Slot> shown_; ///< The same, once it is needed.
    Color background_;
    std::unordered_set<std::uint32_t> noted_;     ///< Every colour that text may lie on.
    std::unordered_set<std::uint32_t> backdrops_; ///< The rough keys of those.
    ColorRange mixes_;                            ///< Of the whole drawing.
    std::optional<Slot> lastAsked_;
    ColorRange lastMixes_;
    Covers covers_;
    Covers pictures_; ///< Behind or in front.
    Covers veils_;    ///< Elements that paint something translucent, behind or in front.
    std::unordered_map<const Picture*, SvgTexts> svgTexts_;
    std::unordered_set<Shared<Picture>, PictureHash> shownWhole_;
    std::vector<std::pair<Slot, std::vector<const Patch*>>> coveredPictures_; ///< Each with what lies on it.
};

} // namespace

std::unordered_map<Slot, Figure> seenFiguresOf(const Scene& scene, std::span<const Slot> elements, Color background)
{
    return UnseenFinder(scene, elements, background).find();
}

} // namespace nearside
