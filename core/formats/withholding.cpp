#include "core/formats/withholding.h"

#include "core/base/progress.h"
#include "core/base/utf8.h"
#include "core/figure/captions.h"
#include "core/figure/shown_formulas.h"
#include "core/formats/excerpt.h"
#include "core/formats/withholding_constructions.h"
#include "core/formats/withholding_parts.h"
#include "core/pictures/picture.h"
#include "core/render/sheet.h"
#include "core/render/unseen.h"
#include "core/tex/source.h"
#include "core/text/text_layout.h"

#include <QString>

#include <map>

namespace nearside {
namespace {

Page withoutHiddenLayers(const Page& page, LeftOut& leftOut)
{
    const auto hidden = std::ranges::count(page.header.layers, false, &Layer::visible);
    if (hidden == 0)
        return page;
    leftOut.hiddenLayers += hidden;
    Selection shown;
    std::ranges::copy_if(page.elements.usedSlots(), std::back_inserter(shown),
                         [&](Slot slot) { return page.layerOf(page.elements[slot]).visible; });
    return pageWithOnly(Scene(page), shown, &Layer::visible);
}

/// The texts of a figure by the label that they show. Those with none are the element's own.
using TextsByLabel = std::multimap<std::optional<std::size_t>, const PlacedText*>;

TextsByLabel textsByLabel(const Figure& figure)
{
    TextsByLabel texts;
    for (const PlacedText& text : figure.texts)
        texts.emplace(text.label, &text);
    return texts;
}

/// For each byte of the label's text, or with none of the element's own text, whether it is shown.
std::vector<bool> bytesShown(const TextsByLabel& texts, std::optional<std::size_t> label, std::size_t size)
{
    std::vector<bool> shown(size);
    for (auto [entry, end] = texts.equal_range(label); entry != end; ++entry)
        for (const PlacedText& text = *entry->second; const TextLine& line : text.layout->lines)
            for (const TextSpan& span : line.spans)
                for (std::size_t i = 0; i < span.source.size() && text.offset + span.offset + i < size; ++i)
                    shown[text.offset + span.offset + i] = true;
    return shown;
}

/// A character that does not show gives way to a space as wide as a digit, so that the rest stays about where it was.
/// The label is empty if nothing shows.
Label withOnlyShown(const Label& label, const std::vector<bool>& shown)
{
    Label result = label;
    result.runs.clear();
    bool anyShown = false;
    std::size_t at = 0;
    for (const TextRun& run : label.runs) {
        if (run.format.math) { // Its source cannot be cut as its marks can, so it stays only if all of them show.
            result.append(shown[at] ? tex::withPhantomsMasked(run.text) : std::string(digitSpace),
                          shown[at] ? run.format : TextFormat{});
            anyShown = anyShown || shown[at];
            at += run.text.size();
            continue;
        }
        for (std::string_view rest = run.text; !rest.empty();) {
            const std::string_view character = firstCharacters(rest, 1);
            const QChar first = QString::fromUtf8(character).front();
            const bool isBlank = first.isSpace() || first.category() == QChar::Other_Format;
            result.append(shown[at] || isBlank ? character : digitSpace, run.format);
            anyShown = anyShown || (shown[at] && !isBlank);
            at += character.size();
            rest.remove_prefix(character.size());
        }
    }
    return anyShown || result.runs == label.runs ? result : Label{};
}

/// `seen` is what shows of the element.
Element withOnlySeen(Element element, const Figure& seen, const Figure& unclipped)
{
    const Element original = element;
    const TextsByLabel seenTexts = textsByLabel(seen);
    const TextsByLabel allTexts = textsByLabel(unclipped);
    element.editLabels([&](Label& label, std::size_t i) {
        const std::size_t size = label.text().size();
        // What no layout holds, such as the dashes that divide a class box, is not thereby unseen.
        std::vector<bool> kept = bytesShown(seenTexts, i, size);
        const std::vector<bool> laidOut = bytesShown(allTexts, i, size);
        if (std::ranges::count(kept, true) > 0)
            for (std::size_t at = 0; at < size; ++at)
                kept[at] = kept[at] || !laidOut[at];
        label = withOnlyShown(label, kept);
    });
    switch (element.kind()) {
    case Kind::Image:
        if (seen.picture)
            element.edit<ImageBody>().picture = seen.picture->picture;
        else // Lines may be glued to it, so its frame stays.
            element.body = Shared(ShapeBody{*element.frame(), "text"});
        break;
    case Kind::Solid:
        if (seen.texts.empty())
            element.edit<SolidBody>().names.clear();
        for (auto& [vertex, name] : element.edit<SolidBody>().names)
            name = withOnlyShown(name, std::vector(name.text().size(), true));
        break;
    case Kind::Table:
    case Kind::Sequence:
        if (element != original)
            mendAfterWithholding(element, original);
        break;
    case Kind::Line:
    case Kind::Shape:
    case Kind::Construction:
    case Kind::Dimension:
    case Kind::Path: break; // Their labels are all that can be taken from them.
    }
    return element;
}

/// A dimension with no label shows its number, so what was not seen of either gives way to a label of spaces.
void withholdNumber(Element& dimension, const Element& original, const Measurement& measurement, const Figure& seen)
{
    const Label number = Label::plain(measurement.text);
    const Label shown = original.extras->labels.empty()
                            ? withOnlyShown(number, bytesShown(textsByLabel(seen), {}, measurement.text.size()))
                            : Label{};
    if (dimension.extras->labels.empty() && shown != number)
        dimension.setLabel(shown.empty() ? Label::plain(digitSpace) : shown);
}

/// The same for a construction, which with no label shows its name, its value or its words.
void withholdCaption(Element& element, const Element& original, const Resolved& resolved, const Figure& seen)
{
    const plane::Sort sort = original.as<ConstructionBody>()->sort;
    if (!original.extras->labels.empty()) {
        if (sort == plane::Sort::Text || element.extras->labels.empty())
            replaceCaption(element, resolved, {});
    } else if (isShownConstruction(original, resolved) && sort != plane::Sort::Axes) {
        const Label caption = captionOf(*Existing::of(original, resolved));
        if (const Label shown = withOnlyShown(caption, bytesShown(textsByLabel(seen), {}, caption.text().size()));
            shown != caption)
            replaceCaption(element, resolved, shown);
    }
}

/// A stroke or a solid is its own content, where a shape without its text is only a box. One that is tied to
/// something stays, so that the rest is drawn as before.
bool isLooseDrawing(const Scene& scene, Slot slot, const Page& kept)
{
    const Element& element = scene[slot];
    const bool isDrawing = element.visit(
        [](const LineBody& line) { return line.isSegment(); },
        [](const OneOf<PathBody, SolidBody, DimensionBody> auto&) { return true; },
        [](const OneOf<ShapeBody, ImageBody, TableBody, SequenceBody, ConstructionBody> auto&) { return false; });
    const auto isKept = [&](Slot dependent) { return kept.elements.find(scene[dependent].id) != nullptr; };
    return isDrawing && std::ranges::none_of(scene.dependentsOf(element.id), isKept);
}

bool mayHideOwnText(const Element& element, const Resolved& resolved)
{
    const auto hasPhantom = [](const std::string& source) { return tex::withPhantomsMasked(source) != source; };
    return element.style->clipText || std::ranges::any_of(formulasIn(element, resolved), hasPhantom) ||
           element.visit([](const SolidBody& solid) { return !solid.showNames && !solid.names.empty(); },
                         [](const OneOf<LineBody, ShapeBody, PathBody, ImageBody, DimensionBody, TableBody,
                                        SequenceBody, ConstructionBody> auto&) { return false; });
}

void dropUnseenParts(Page& page, Color background, LeftOut& leftOut, bool keepsHelpers)
{
    const Scene scene(page);
    std::vector<Slot> stack = page.backToFront();
    const std::unordered_map<Slot, Figure> seen = seenFiguresOf(scene, stack, background);
    for (const Slot slot : needlessConstructionsOf(scene, seen, keepsHelpers)) {
        ++leftOut.unseenParts;
        page.elements.erase(scene[slot].id);
    }
    // A dimension that goes no longer ties down what it measures.
    std::ranges::stable_partition(stack, [&](Slot slot) { return scene[slot].kind() == Kind::Dimension; });
    bool freedHelpers = false;
    for (const Slot slot : stack) {
        const auto found = seen.find(slot);
        const bool hidesLabels =
            !scene[slot].extras->labels.empty() && (!scene.exists(slot) || scene[slot].kind() == Kind::Construction);
        if ((found == seen.end() && !hidesLabels && !mayHideOwnText(scene[slot], scene.resolved(slot))) ||
            !page.elements.holds(slot))
            continue;
        if (found != seen.end() && found->second.paths.empty() && isLooseDrawing(scene, slot, page)) {
            ++leftOut.unseenParts;
            page.elements.erase(scene[slot].id);
            continue;
        }
        Element unclipped = scene[slot];
        unclipped.style.edit().clipText = false;
        const Figure shown = found == seen.end() ? scene.figure(slot) : found->second;
        Element element = withOnlySeen(scene[slot], shown, figureOf(unclipped, scene.resolved(slot)));
        if (const auto* measurement = std::get_if<Measurement>(&scene.resolved(slot)))
            withholdNumber(element, scene[slot], *measurement, shown);
        if (const auto* before = scene[slot].as<ConstructionBody>()) {
            withholdCaption(element, scene[slot], scene.resolved(slot), shown);
            freedHelpers = freedHelpers || element.as<ConstructionBody>()->inputs.size() < before->inputs.size();
        }
        if (element != scene[slot]) {
            ++leftOut.unseenParts;
            page.elements.edit(slot) = std::move(element);
        }
    }
    if (freedHelpers) // A hidden number that only the withheld words needed would still give them away.
        dropUnseenParts(page, background, leftOut, keepsHelpers);
}

} // namespace

Document withoutUnseen(Document document, std::optional<Color> background, LeftOut& leftOut, bool keepsHelpers)
{
    const ProgressScope beforeWriting(0, 0);
    std::unordered_map<Shared<Picture>, Shared<Picture>, PictureHash> cleaned;
    for (Page& page : document.pages) {
        // A helper that was built on a hidden layer would hold that layer's values.
        const bool showsAllLayers = std::ranges::all_of(page.header.layers, &Layer::visible);
        page = withoutHiddenLayers(page, leftOut);
        // A black-and-white picture shows what the page does on its own paper.
        const Color paper = page.header.blackAndWhite ? paperOf(page) : background.value_or(paperOf(page));
        dropUnseenParts(page, paper, leftOut, keepsHelpers && showsAllLayers);
        for (const Slot slot : page.elements.usedSlots()) {
            if (const auto* image = page.elements[slot].as<ImageBody>()) {
                Shared<Picture>& clean = cleaned[image->picture];
                if (!clean.allocated())
                    clean = portable(*image->picture);
                page.elements.edit(slot).edit<ImageBody>().picture = clean;
            }
        }
    }
    return document;
}

Document withoutCustomData(Document document, LeftOut& leftOut)
{
    std::size_t dropped = 0;
    const auto drop = [&](std::string& unknown) { dropped += std::exchange(unknown, {}).size(); };
    drop(document.unknown);
    for (Page& page : document.pages) {
        drop(page.header.unknown);
        std::ranges::for_each(page.header.layers, drop, &Layer::unknown);
        for (const Slot slot : page.groups.usedSlots())
            drop(page.groups.edit(slot).unknown);
        for (const Slot slot : page.elements.usedSlots()) {
            if (Element element = withoutUnknownKeys(page.elements[slot]); element != page.elements[slot]) {
                page.elements.edit(slot) = std::move(element);
                ++dropped;
            }
        }
    }
    leftOut.customData = dropped > 0;
    return document;
}

} // namespace nearside
