#include "core/pictures/svg_pruning.h"

#include "core/base/progress.h"
#include "core/pictures/picture_pixels.h"
#include "core/pictures/picture_types.h"
#include "core/pictures/svg_covering.h"
#include "core/pictures/svg_css.h"
#include "core/pictures/svg_drawing.h"
#include "core/pictures/svg_probing.h"
#include "core/pictures/svg_unused.h"

#include <QPainter>

#include <ranges>

// What can be seen is found by drawing, since there is no end to the ways in which SVG and CSS can hide a thing.
namespace nearside {
namespace {

/// librsvg passes all of an element's siblings on its way to it. So a group of more than this is tried as one.
constexpr std::size_t mostSiblingsToTry = 10'000;
/// Each costs a drawing of the whole picture.
constexpr std::size_t mostTrials = 64;

/// Browsers draw these and librsvg does not, so drawing tells nothing of them.
bool holdsUndrawn(const SvgNode& node)
{
    return node.holds(u"foreignObject") || node.holds(u"textPath");
}

/// For each use of these, librsvg paints an image of the whole picture.
bool hasEffects(const SvgNode& node)
{
    return node.holds(u"filter") || node.holds(u"mask");
}

/// The picture with nothing that makes an element's marks seem larger than they are.
SvgTree withoutEffects(SvgTree svg)
{
    forEachSvgNode(svg.root, [](SvgNode& node) {
        node.attributes["style"] += ";filter:none!important;mask:none!important;opacity:1!important";
    });
    return svg;
}

/// A filter may paint where its element does not, and may bring into view what lies outside.
bool isFiltered(const SvgNode& node)
{
    const QString filter = propertyOf(node, "filter");
    return !filter.isEmpty() && filter != "none";
}

bool saysItIsHidden(const SvgNode& node)
{
    const QString opacity = propertyOf(node, "opacity");
    bool isNumber = false;
    const bool isClear = opacity.toDouble(&isNumber) == 0 && isNumber;
    return isClear || propertyOf(node, "display") == "none" ||
           (propertyOf(node, "visibility") == "hidden" && holdsUndrawn(node));
}

/// It lets what is under it show, even where it is opaque.
bool isBlended(const SvgNode& node)
{
    const QString mode = propertyOf(node, "mix-blend-mode");
    return !mode.isEmpty() && mode != "normal";
}

/// Makes a definition of it, which stays only if something refers to it.
void setAside(SvgNode& node)
{
    SvgNode definitions{.name = "defs"};
    definitions.children.push_back(std::move(node));
    node = std::move(definitions);
}

/// Calls `visit(x, y, a's pixel, b's pixel)` where the two differ within `part`. False as soon as that returns false.
bool allChanges(const QImage& a, const QImage& b, const QRect& part, const auto& visit)
{
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const auto* rowA = reinterpret_cast<const QRgb*>(a.constScanLine(y));
        const auto* rowB = reinterpret_cast<const QRgb*>(b.constScanLine(y));
        if (std::memcmp(rowA + part.left(), rowB + part.left(), sizeof(QRgb) * part.width()) == 0)
            continue;
        for (int x = part.left(); x <= part.right(); ++x)
            if (rowA[x] != rowB[x] && !visit(x, y, rowA[x], rowB[x]))
                return false;
    }
    return true;
}

/// True if two premultiplied pixels look the same when they lie on `ground`.
bool lookAlikeOn(QRgb ground, QRgb a, QRgb b)
{
    const auto gap = [&](int (*channel)(QRgb)) {
        return std::abs(255 * (channel(a) - channel(b)) + channel(ground) * (qAlpha(b) - qAlpha(a)));
    };
    return std::max({gap(qRed), gap(qGreen), gap(qBlue)}) <= 3 * 255;
}

/// The images differ within `part` by one run of text. Nothing if it would show on any colour.
std::optional<BareText> bareTextBetween(const QImage& with, const QImage& without, const QRect& part)
{
    Rect place;
    QRgb ink = 0;
    int mostGained = 0;
    const bool liesOnNothing = allChanges(with, without, part, [&](int x, int y, QRgb a, QRgb b) {
        place = place.united(Rect{1.0 * x, 1.0 * y, x + 1.0, y + 1.0});
        if (qAlpha(a) - qAlpha(b) > mostGained) {
            mostGained = qAlpha(a) - qAlpha(b);
            ink = qUnpremultiply(a);
        }
        return qAlpha(b) < 255 || lookAlikeOn(0, a, b);
    });
    if (!liesOnNothing || mostGained == 0 ||
        !allChanges(with, without, part, [&](int, int, QRgb a, QRgb b) { return lookAlikeOn(ink, a, b); }))
        return std::nullopt;
    return BareText{Transform::scaling(1.0 / with.width(), 1.0 / with.height())(place), Color::rgb(ink)};
}

/// A run of characters, an element that holds nothing else, or an inner picture.
struct SvgPiece {
    SvgNode* node = nullptr;
    QRect place; ///< In the pixels that are compared.

    void hide() const
    {
        if (node->isCharacters())
            node->text.clear();
        else
            node->attributes["style"] += ";visibility:hidden!important";
    }

    void wipe() const
    {
        node->text.clear();
        node->children.clear();
        node->attributes.remove(svgLink);
    }
};

class SvgPruner {
public:
    SvgPruner(SvgTree svg, std::span<const BareText> unwanted)
        : svg_(std::move(svg)), unwanted_(unwanted),
          pixelSize_(pixelSizeFor(svg_.size, 2, 512, hasEffects(svg_.root) ? 768 : 2048))
    {
        dropUnusedDefinitions(svg_.root);
        seen_ = drawn();
        nameEveryElement();
    }

    /// Nothing if the picture would look different, or would still hold something unseen.
    std::optional<Picture> prune()
    {
        const QByteArray before = markupOf(svg_.root);
        dropWhatPaintsNothing();
        if (emptyWhatChangesNoPixel())
            dropWhatPaintsNothing();
        if (markupOf(svg_.root) != before && !looksAsSeen(drawn(), seen_.rect()))
            return std::nullopt;
        if (showsSomethingInPart(svg_, pixelSize_))
            return std::nullopt;
        dropUnusedNames(svg_.root);
        return Picture{std::string(svgType), markupOf(svg_.root).toStdString()};
    }

    [[nodiscard]] const std::vector<BareText>& bareTexts() const { return bareTexts_; }
    /// The picture with the unwanted texts hidden but still taking room, if that changes nothing else.
    [[nodiscard]] const std::optional<SvgTree>& withUnwantedHidden() const { return withUnwantedHidden_; }

private:
    [[nodiscard]] QImage drawn() const
    {
        stopIfCancelled();
        return SvgDrawing(svg_).pixels(pixelSize_);
    }

    [[nodiscard]] bool looksAsSeen(const QImage& image, const QRect& part) const
    {
        const auto alike = [](int a, int b) { return std::abs(a - b) <= 2; };
        const auto rowOf = [&](const QImage& whole, int y) {
            return std::span(whole.constScanLine(y) + 4 * part.left(), 4 * part.width());
        };
        for (int y = part.top(); y <= part.bottom(); ++y)
            if (const auto a = rowOf(image, y), b = rowOf(seen_, y);
                std::memcmp(a.data(), b.data(), a.size()) != 0 && !std::ranges::equal(a, b, alike))
                return false;
        return true;
    }

    /// librsvg finds an element only by an id that is its own.
    void nameEveryElement()
    {
        QSet<QString> taken{QString()};
        forEachSvgNode(svg_.root, [&](SvgNode& node) {
            if (node.isCharacters())
                return;
            if (taken.contains(node.id()) || node.id().contains('#'))
                node.attributes["id"] = "nearside-" + QString::number(taken.size());
            taken += node.id();
        });
    }

    /// True for a group whose members can each be drawn alone, and are drawn nowhere else.
    [[nodiscard]] bool comesApart(const SvgNode& node) const
    {
        static const QSet<QString> groups = setOfWords("a g svg switch");

        return groups.contains(node.name) && node.children.size() <= mostSiblingsToTry &&
               !referenced_.contains(node.id());
    }

    void dropWhatPaintsNothing()
    {
        // A group comes apart once the last copy of it has gone.
        constexpr int mostRounds = 4;
        for (int round = 0; round < mostRounds && (round == 0 || referenced_ != referencedIds(svg_.root)); ++round) {
            dropBlanks();
            dropCovered();
        }
    }

    void dropBlanks()
    {
        const SvgNode whole = svg_.root;
        referenced_ = referencedIds(svg_.root);
        dropped_ = false;
        marks_.clear();
        setAsideBlanks(svg_.root, SvgDrawing(withoutEffects(svg_)), comesApart(svg_.root));
        dropUnusedDefinitions(svg_.root);
        // Removing even a blank element can change the picture, as when a style sheet selects by position.
        if (dropped_ && !looksAsSeen(drawn(), seen_.rect()))
            svg_.root = whole;
    }

    /// Makes a definition of each child that paints nothing, since it may still be used elsewhere. `byDrawing` is false
    /// where the children cannot be drawn alone. Returns true if any may paint.
    bool setAsideBlanks(SvgNode& parent, const SvgDrawing& drawing, bool byDrawing)
    {
        bool anyPaints = false;
        for (SvgNode& child : parent.children) {
            stopIfCancelled();
            const bool isDrawnHere = !child.isDefinition() && !child.isCharacters() && child.name != "style";
            const bool apart = byDrawing && comesApart(child) && !isFiltered(child);
            bool paints = setAsideBlanks(child, drawing, apart);
            if (!isDrawnHere || parent.name == "defs")
                continue;
            if (!apart)
                paints = !byDrawing || holdsUndrawn(child) || !noteMarks(child, drawing).isEmpty() || isFiltered(child);
            // A clip heeds no opacity, and words that are not seen may still take room.
            const bool takeItsWord = parent.name != "clipPath" && child.name != "tspan";
            if (paints && !(takeItsWord && saysItIsHidden(child))) {
                anyPaints = true;
            } else if (parent.name != "switch") { // It would choose the definition.
                setAside(child);
                dropped_ = true;
            }
        }
        return anyPaints;
    }

    QRect noteMarks(const SvgNode& node, const SvgDrawing& drawing)
    {
        const QRect marks = drawing.marksOf(node.id(), pixelSize_);
        marks_[node.id()] = marks & seen_.rect();
        return marks;
    }

    void dropCovered()
    {
        SvgTree whole = svg_;
        SvgCovers covers(whole, pixelSize_, hasEffects(svg_.root) ? mostTrials : 2 * marks_.size());
        dropped_ = false;
        setAsideCovered(svg_.root, covers);
        if (!dropped_)
            return;
        dropUnusedDefinitions(svg_.root);
        // A style sheet may blend a cover with what is under it, for one.
        if (!looksAsSeen(drawn(), seen_.rect()))
            svg_ = std::move(whole);
    }

    /// Goes from front to back. Returns true if it set aside all that `parent` draws.
    bool setAsideCovered(SvgNode& parent, SvgCovers& covers)
    {
        bool any = false;
        bool all = true;
        for (SvgNode& child : parent.children | std::views::reverse) {
            stopIfCancelled();
            if (child.isDefinition() || child.isCharacters())
                continue;
            const bool covered = isCovered(child, covers);
            if (covered)
                setAside(child);
            any = any || covered;
            all = all && covered;
        }
        dropped_ = dropped_ || any;
        return any && all;
    }

    /// If it is not, it is added to `covers`.
    bool isCovered(SvgNode& node, SvgCovers& covers)
    {
        // Other programs may choose another child of a switch, or another font.
        if (node.name == "switch" || isBlended(node))
            return false;
        const auto marks = marks_.constFind(node.id());
        if (marks == marks_.constEnd())
            return comesApart(node) && setAsideCovered(node, covers);
        if (marks->isEmpty() || node.holds(u"text"))
            return false;
        if (!isFiltered(node) && covers.hide(node.id(), *marks))
            return true;
        covers.add(node.id(), *marks);
        return false;
    }

    /// Notes the piece if it is bare text. If it is also unwanted, the picture is to look as it does `without` it.
    bool isUnwantedText(const SvgPiece& piece, const QImage& without)
    {
        const std::optional<BareText> bare =
            piece.node->name == "image" ? std::nullopt : bareTextBetween(seen_, without, piece.place);
        if (!bare)
            return false;
        const auto isIt = [&](const BareText& text) {
            return text.color == bare->color && text.place.encloses(bare->place);
        };
        if (std::ranges::none_of(unwanted_, isIt)) {
            bareTexts_.push_back(*bare);
            return false;
        }
        QPainter painter(&seen_);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(piece.place.topLeft(), without, piece.place);
        return true;
    }

    /// Pieces that lie apart are hidden together, in one trial. Returns true if any was emptied.
    bool emptyWhatChangesNoPixel()
    {
        if (!svg_.root.holds(u"text") && !svg_.root.holds(u"image"))
            return false;
        referenced_ = referencedIds(svg_.root);
        gatherPieces(svg_.root, SvgDrawing(withoutEffects(svg_)), seen_.rect(), comesApart(svg_.root));
        // A piece that was found unseen stays hidden. Of two that cover each other exactly, one is then kept.
        std::vector<std::pair<SvgPiece, SvgNode>> unseen;
        for (const std::vector<SvgPiece>& trial : trials_) {
            std::vector<SvgNode> originals;
            originals.reserve(trial.size());
            for (const SvgPiece& piece : trial) {
                originals.push_back({{}, piece.node->attributes, {}, piece.node->text});
                piece.hide();
            }
            const QImage without = drawn();
            for (std::size_t i = 0; i < trial.size(); ++i) {
                if (looksAsSeen(without, trial[i].place) || isUnwantedText(trial[i], without)) {
                    unseen.emplace_back(trial[i], originals[i]);
                } else {
                    trial[i].node->attributes = originals[i].attributes;
                    trial[i].node->text = originals[i].text;
                }
            }
        }
        if (!unwanted_.empty() && looksAsSeen(drawn(), seen_.rect()))
            withUnwantedHidden_ = svg_;
        for (const auto& [piece, original] : unseen) {
            piece.node->attributes = original.attributes;
            piece.wipe();
        }
        return !unseen.empty();
    }

    /// All that `parent` paints is within `place`. `byDrawing` is false where its children cannot be placed alone.
    void gatherPieces(SvgNode& parent, const SvgDrawing& drawing, const QRect& place, bool byDrawing)
    {
        for (SvgNode& child : parent.children) {
            if (child.name == "style" || child.name == "foreignObject" || child.name == "textPath" ||
                (child.isCharacters() && child.text.trimmed().isEmpty()))
                continue;
            const bool apart = byDrawing && comesApart(child);
            QRect own = place;
            if (child.isDefinition() || referenced_.contains(child.id()))
                own = seen_.rect();
            else if (byDrawing && (child.name == "text" || child.name == "image"))
                own = placeOf(child, drawing);
            const bool holdsOnlyWords = child.children.size() == 1 && !child.children.front().text.trimmed().isEmpty();
            if (child.isCharacters() || holdsOnlyWords || (child.name == "image" && child.attributes.contains(svgLink)))
                addToTrial({&child, own});
            else
                gatherPieces(child, drawing, own, apart);
        }
    }

    /// The whole picture, for one that marks nothing by itself.
    [[nodiscard]] QRect placeOf(const SvgNode& node, const SvgDrawing& drawing) const
    {
        const QRect marks = drawing.marksOf(node.id(), pixelSize_) & seen_.rect();
        return marks.isEmpty() ? seen_.rect() : marks;
    }

    void addToTrial(const SvgPiece& piece)
    {
        const auto hasRoom = [&](const std::vector<SvgPiece>& trial) {
            return std::ranges::none_of(trial,
                                        [&](const SvgPiece& other) { return other.place.intersects(piece.place); });
        };
        if (const auto trial = std::ranges::find_if(trials_, hasRoom); trial != trials_.end())
            trial->push_back(piece);
        else if (trials_.size() < mostTrials)
            trials_.push_back({piece});
    }

    SvgTree svg_;
    std::span<const BareText> unwanted_;
    QSize pixelSize_;
    QImage seen_;
    QSet<QString> referenced_;
    QHash<QString, QRect> marks_; ///< Of the elements that are drawn alone, by id.
    bool dropped_ = false;
    std::vector<std::vector<SvgPiece>> trials_;
    std::vector<BareText> bareTexts_;
    std::optional<SvgTree> withUnwantedHidden_;
};

} // namespace

PrunedPicture prunedSvg(const SvgTree& svg, std::span<const BareText> unwanted)
{
    SvgPruner pruner(svg, unwanted);
    std::optional<Picture> pruned = pruner.prune();
    if (!pruned) {
        const SvgDrawing drawing(pruner.withUnwantedHidden() ? *pruner.withUnwantedHidden() : svg);
        pruned = pngPictureOf(drawing.pixels(pixelSizeFor(svg.size, 4, 1024, 4096)));
    }
    return {std::move(*pruned), pruner.bareTexts()};
}

} // namespace nearside
