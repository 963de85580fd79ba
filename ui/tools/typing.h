#pragma once

#include "core/edit/connector_labels.h"
#include "core/figure/label_placement.h"
#include "core/scene/pick.h"
#include "ui/editor/editor.h"

#include <QCoreApplication>

namespace nearside {

/// The keys that lead from one part of a table or a sequence to another: Tab, Shift+Tab and Enter.
enum class TypingStep : std::uint8_t { Next, Previous, Below };

/// The editing of one label, or of the name of a solid's vertex. Meanwhile the page shows the element without that
/// text, grown to fit it, for a text editor to lie over.
class Typing {
    Q_DECLARE_TR_FUNCTIONS(Tools)

public:
    /// An element's label, which it need not have yet. Nothing if the element is locked.
    [[nodiscard]] static std::optional<Typing> of(Editor& editor, Slot slot, std::size_t index = 0);
    /// The same for a line, whose new label may have a place of its own.
    [[nodiscard]] static std::optional<Typing> onLine(Editor& editor, Slot slot, NumberedLabel label);
    /// The label or the vertex name that a double-click at `point` means.
    [[nodiscard]] static std::optional<Typing> at(Editor& editor, const Hit& hit, Point point, double reach);
    /// New free text. It wraps if `box` has a width, and is dropped if it stays empty.
    [[nodiscard]] static std::optional<Typing> freeText(Editor& editor, const Rect& box);

    [[nodiscard]] const Label& label() const { return label_; }
    [[nodiscard]] bool isOfPart() const { return start_.isCompound(); }
    [[nodiscard]] Style style() const;
    [[nodiscard]] LabelPlace place() const;
    /// Of the part that is typed, in its element's frame.
    [[nodiscard]] Rect boxOfPart() const;

    void setRuns(std::vector<TextRun> runs);
    /// Until the next `setRuns`, the element fits these runs instead of its own, since the source of a formula needs
    /// other room than the formula does. With none, it fits its own again.
    void makeRoomFor(std::optional<std::vector<TextRun>> runs);
    void preview();
    void commit();
    /// Once a part's text is committed, the typing that `step` leads to. A part that this adds is kept only if it gets
    /// some text.
    [[nodiscard]] std::optional<Typing> following(TypingStep step) const;

private:
    Typing(Editor& editor, Element element, bool isNew);

    /// Free text goes when it is left blank.
    [[nodiscard]] bool leavesNothing() const;
    [[nodiscard]] Element withText(const Label& label) const;
    /// The element as it will be committed.
    [[nodiscard]] Element result() const;
    [[nodiscard]] Change changeTo(Element element) const;

    Editor* editor_;
    Element start_;
    Element base_;                 ///< The same, with any part that was added for this text.
    Element typed_;                ///< That, with the text as it now stands.
    std::optional<Element> roomy_; ///< The same, as `makeRoomFor` has it.
    bool isNew_;
    Resolved resolved_;
    std::size_t index_ = 0;
    std::size_t runStart_ = 0; ///< The part at which the present run of Tabs began.
    std::optional<int> vertex_;
    Label label_;
    bool edited_ = false;
};

} // namespace nearside
