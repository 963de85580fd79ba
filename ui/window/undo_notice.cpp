#include "ui/window/undo_notice.h"

#include "ui/session/notice_bar.h"

#include <QBoxLayout>

namespace nearside {

void addUndoNotice(WindowParts& parts)
{
    auto* bar = new NoticeBar;
    bar->setObjectName("undoNotice");
    bar->setAttribute(Qt::WA_NoMousePropagation);
    bar->setCursor(Qt::ArrowCursor);
    auto* column = new QVBoxLayout(parts.canvas.viewport());
    column->setContentsMargins({});
    column->addStretch(1);
    column->addWidget(bar);

    Editor& editor = parts.editor;
    parts.offerUndo = [bar, &editor](const QString& text) {
        const auto undo = [&editor] {
            editor.settle();
            editor.undo();
        };
        bar->post(Topic::Notes, {text, {{NoticeBar::tr("Undo"), undo}}});
    };
    // After any of these, Undo would take back something else.
    const auto withdraw = [bar] { bar->withdraw(Topic::Notes); };
    QObject::connect(&editor, &Editor::changed, bar, withdraw);
    QObject::connect(&editor, &Editor::pageShown, bar, withdraw);
}

} // namespace nearside
