#pragma once

#include "core/graph/typed_update.h"
#include "ui/editor/editor.h"
#include "ui/text_pane/page_text.h"

#include <map>

namespace nearside {

/// Keeps Mermaid text and the editor's page in step, both ways. It has no widgets. Places in the text are in bytes.
class TextLink : public QObject {
    Q_OBJECT

public:
    /// A page with more than these has no text, since each keystroke would take too long.
    static constexpr std::size_t mostNodesAndEdges = 5'000;
    static constexpr std::size_t mostElements = 50'000;
    static constexpr std::size_t mostBytes = 1'000'000;

    struct Fault {
        std::size_t offset = 0;
        QString message;
    };

    explicit TextLink(Editor& editor);

    /// While it is not active it does no work, and it catches up afterwards.
    void setActive(bool active);

    [[nodiscard]] const std::string& text() const { return sheet_->text; }
    /// Why the text cannot be drawn, if it cannot.
    [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
    [[nodiscard]] bool isTooLarge() const { return isTooLarge_; }
    /// What the last text without a fault said.
    [[nodiscard]] const Graph& graph() const { return sheet_->typed.graph; }

    /// Draws `text`, and selects what the cursor is on. If it `continuesLine`, it is drawn as if the line had been
    /// typed all at once, so that nothing remains of what the line said on the way.
    void type(std::string text, std::size_t cursor, bool continuesLine);
    /// What is typed next is another step of the history.
    void endRun() { runStart_.reset(); }
    /// True if the run of typing under way has changed the drawing.
    [[nodiscard]] bool runHasDrawn() const { return runStart_ && runStart_ != editor_.history().state(); }

    void selectAt(std::size_t cursor);
    /// Where the text gives what is selected, with the best place for a cursor first.
    [[nodiscard]] std::vector<TextRange> placesOfSelection();

signals:
    /// The text has followed the drawing, or is now that of another page.
    void rewritten();
    /// Typing has added or changed this, which had better be in view.
    void drew(const nearside::Rect& area);
    /// Typing has filled a blank page, or laid the page out again.
    void drewAll();

private:
    /// The text of one page.
    struct Sheet {
        std::string text;
        std::string soundText; ///< The last that had no fault.
        TypedPage typed;       ///< What that says.
        History::State state = 0;
    };
    /// What the text was at some state of the history, for when an undo comes back to it.
    struct Earlier {
        Id page;
        std::string text;
        std::vector<Id> ids;
        Direction direction = Direction::Down;
    };

    [[nodiscard]] const Page& committedPage() const { return editor_.document().pages[editor_.pageIndex()]; }
    [[nodiscard]] std::optional<Graph> readText();
    void draw(Graph said, const std::string& saidBy, std::size_t cursor);
    void followPage();
    [[nodiscard]] std::optional<PageText> textFollowing(const Page& page, Graph shown);
    void adopt(PageText text);
    void remember();
    [[nodiscard]] std::vector<Id> idsAt(std::size_t cursor);
    [[nodiscard]] const std::vector<EdgeOnPage>& edges();

    Editor& editor_;
    std::map<Id, Sheet> sheets_;
    Sheet* sheet_ = &sheets_[{}];
    std::map<History::State, Earlier> earlier_;
    std::optional<TypedPage> lineStart_;
    std::string textAtLineStart_;
    std::optional<PageText> retold_; ///< The sheet's page, written afresh.
    std::optional<std::vector<EdgeOnPage>> edges_;
    std::optional<History::State> runStart_; ///< Where the history was when the run of typing began.
    std::optional<Fault> fault_;
    bool isActive_ = false;
    bool isTooLarge_ = false;
    bool isDrawing_ = false;
};

} // namespace nearside
