#pragma once

#include "core/document/document.h"
#include "core/document/history.h"
#include "core/edit/elements.h"
#include "ui/editor/pens.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

namespace nearside {

/// The parts of a table or a sequence from one to another, in either order. Each kind says what lies between them.
struct PartSelection {
    std::size_t anchor = 0;
    std::size_t cursor = 0; ///< The end that Shift moves.

    bool operator==(const PartSelection&) const = default;
};

/// One open diagram: its document and history, the scene of the page in view, and the selection. It has no widgets.
/// Every edit is a `Change` that is previewed or committed here. A commit may hold one for each of several pages.
class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(QObject* parent = nullptr);

    /// Starts afresh, with nothing to undo. `firstPage` may have been built already, off the UI thread.
    void open(Document document, std::optional<Scene> firstPage = {});
    /// Takes the version that is now saved, as one step of the history. `shown` is one of its pages.
    /// The selection stays where it can.
    void reload(Document document, Scene shown);

    /// As last committed.
    [[nodiscard]] const Document& document() const { return document_; }
    /// The page in view, with any preview.
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Page& page() const { return scene_.page(); }
    [[nodiscard]] std::size_t pageIndex() const { return *document_.indexOf(page().id); }
    void showPage(std::size_t index);

    /// Shows a change in place of the last preview. Like every change, it starts from the committed document.
    void preview(Change change);
    void dropPreview() { preview({page().id}); }

    /// Notes what the typing under way would commit if it ended now, so that a crash needn't lose it.
    /// The typist ends it with an empty change.
    void setDraft(Change change);
    [[nodiscard]] const Change& draft() const { return draft_; }

    /// False if `changes` could not be committed, and then `refused` says why.
    [[nodiscard]] bool accepts(const ChangeList& changes);
    /// Makes all of `changes` as one step of the history, or none if one is refused. `select` replaces the selection.
    /// The page in view stays if it is among those changed. Otherwise the first change's page comes into view.
    /// Only the page in view has a scene, so only its change gets `addUpkeep`.
    void commit(const QString& name, ChangeList changes, const std::optional<std::vector<Id>>& select = {});
    /// The same, but it joins the last step if that had this name and nothing has happened since.
    void commitMore(const QString& name, ChangeList changes, const std::optional<std::vector<Id>>& select = {});
    /// Adds elements in front, and selects them.
    void add(const QString& name, std::vector<Element> elements);
    /// Changes the style of the selection, and of new elements of its sort. With `more`, as `commitMore`.
    void restyle(const QString& name, const std::function<void(Style&)>& edit, bool more = false);

    [[nodiscard]] const History& history() const { return history_; }
    /// In the middle of a gesture, it takes back only that.
    void undo();
    void redo();

    [[nodiscard]] bool isModified() const { return savedState_ != history_.state(); }
    /// Says which state of the history is on disk. With none, the document counts as modified until it is saved.
    void setSavedState(std::optional<History::State> state);

    [[nodiscard]] const Selection& selection() const { return selection_; }
    /// Null unless exactly one element is selected.
    [[nodiscard]] const Element* selected() const
    {
        return selection_.size() == 1 ? &scene_[selection_.front()] : nullptr;
    }
    /// The box that the selection's handles sit on.
    [[nodiscard]] const Frame& selectionFrame() const;
    /// Selects the elements with their groups, but none on a hidden or locked layer. If one lies outside the entered
    /// group, that is left.
    void select(std::vector<Slot> elements);
    void selectAll();
    /// Selects the next element or group in the stack. Past the last it selects nothing, and returns false.
    bool selectNext(bool forwards);
    /// Selects one element alone, entering whatever group it is in.
    void selectWithin(Slot slot);

    /// Nothing unless one element is selected, and some of its parts too. They stay while it alone is selected.
    [[nodiscard]] std::optional<PartSelection> selectedParts() const;
    void selectParts(std::optional<PartSelection> parts);

    /// The group that the user has gone into, whose members are selected one by one. Empty for none.
    [[nodiscard]] const Id& enteredGroup() const { return destination_.group; }
    void enterGroup(const Id& group, std::vector<Slot> elements);

    [[nodiscard]] const Destination& destination() const { return destination_; }
    void setActiveLayer(const Id& layer);

    [[nodiscard]] Pens& pens() { return pens_; }
    [[nodiscard]] const Pens& pens() const { return pens_; }

    /// Ends any gesture or typing. Call it before making a change, or saving, from outside the canvas.
    void settle() { emit aboutToAct(); }

signals:
    void aboutToAct();
    /// These areas of the page look different, through a preview, a commit or late routing.
    void damaged(const std::vector<nearside::Rect>& areas);
    /// The document took these changes, by a commit, an undo or a redo.
    void changed(const nearside::ChangeList& changes);
    /// Another version took the document's place, by a reload or by undoing or redoing one.
    void replaced();
    /// The draft has changed.
    void drafted();
    /// Another document was opened.
    void opened();
    /// Another page is in view, perhaps of another document.
    void pageShown();
    /// Anything but a preview happened: to the document, the page, the selection, the active layer or the saved state.
    void updated();
    /// Something that was asked for cannot be done.
    void refused(const QString& reason);

private:
    void returnToVersion(const Document& document, const Id& shown);
    void showVersion(Document document, Scene shown);
    void setDocument(Document document, Scene shown);
    void record(const QString& name, ChangeList changes, const std::optional<std::vector<Id>>& select, bool more);
    [[nodiscard]] QString objectionTo(const Change& change) const;
    [[nodiscard]] QString objectionTo(const ChangeList& changes) const;
    enum class Direction { Forwards, Backwards };
    void applyStep(const History::Step& step, Direction direction);
    [[nodiscard]] Id pageToShow(const ChangeList& changes, const Id& shownBefore, Direction direction) const;
    [[nodiscard]] std::vector<Rect> commitToScene(const Change& change, Page& committed);
    [[nodiscard]] std::vector<Rect> replacePreview(const Change& change);
    void noteDamage(const std::vector<Rect>& areas);
    void catchUp();
    void loadScene(std::size_t index);
    void setSelection(Selection selection);

    Document document_;
    Scene scene_;
    QTimer catchingUp_; ///< Between other events, while the scene lags.
    std::vector<Rect> lateDamage_;
    QDeadlineTimer nextLateRepaint_;
    Change preview_;
    Change draft_;
    History history_;
    std::optional<History::State> savedState_ = 0;
    bool extensible_ = false;
    Selection selection_;
    std::optional<PartSelection> selectedParts_;
    Id ownerOfParts_;
    mutable std::optional<Frame> selectionFrame_;
    Destination destination_;
    Pens pens_;
};

} // namespace nearside
