#include "ui/command_lists/shortcut_sheet.h"

#include "ui/command_lists/action_words.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QCoreApplication>
#include <QDialog>
#include <QLineEdit>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace nearside {
namespace {

struct ShortcutEntry {
    QString category;
    QString meaning;
    QString keys;
};

class ShortcutSheet : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ShortcutSheet)

public:
    ShortcutSheet(QWidget* window, const QList<QAction*>& actions, const QList<std::pair<QString, QString>>& gestures)
        : QDialog(window), text_(new QTextBrowser)
    {
        for (const QAction* action : actions)
            if (!action->shortcuts().isEmpty())
                entries_.append({categoryOf(*action), action->iconText(), keysOf(*action).join(tr(" or "))});
        for (const auto& [gesture, meaning] : gestures)
            entries_.append({tr("On the canvas"), meaning, gesture});

        setObjectName("shortcutSheet");
        setWindowTitle(tr("Keyboard Shortcuts"));
        setAttribute(Qt::WA_DeleteOnClose);
        text_->setAccessibleName(windowTitle());
        text_->setFrameShape(QFrame::NoFrame);
        text_->viewport()->setAutoFillBackground(false);
        QLineEdit* search = searchField(tr("Search shortcuts"));
        auto* column = new QVBoxLayout(this);
        column->addWidget(search);
        column->addWidget(text_);

        connect(search, &QLineEdit::textChanged, this, &ShortcutSheet::filter);
        filter({});
    }

private:
    static constexpr int columnCount = 3;

    /// Categories stay whole, and fill the columns about evenly.
    void filter(const QString& query)
    {
        QList<ShortcutEntry> shown = entries_;
        shown.removeIf([&](const ShortcutEntry& entry) {
            return !hasEveryWord(entry.category + ' ' + entry.meaning + ' ' + entry.keys, query);
        });
        std::array<QString, columnCount> columns;
        for (auto first = shown.cbegin(); first != shown.cend();) {
            const auto end = std::find_if(
                first, shown.cend(), [&](const ShortcutEntry& entry) { return entry.category != first->category; });
            columns[(first - shown.cbegin()) * columnCount / entries_.size()] += sectionOf({first, end});
            first = end;
        }
        QString html;
        for (const QString& column : columns)
            html += "<td width='33%' style='padding: 0 12px'>" + column + "</td>";
        text_->setHtml(shown.isEmpty() ? tr("No shortcut matches.")
                                       : "<table width='100%'><tr>" + html + "</tr></table>");
    }

    /// Each row is a table, so that one long shortcut does not squeeze all the titles.
    [[nodiscard]] QString sectionOf(const QList<ShortcutEntry>& entries) const
    {
        const QString quiet = palette().color(QPalette::PlaceholderText).name();
        const QString table = "<table width='100%' cellspacing='0' cellpadding='1'";
        QString html = table + " style='margin-top: 10px'><tr><th align='left'>" +
                       entries.front().category.toHtmlEscaped() + "</th></tr></table>";
        for (const ShortcutEntry& entry : entries)
            html +=
                table +
                QString("><tr><td>%1</td><td align='right' style='white-space: pre; color: %2'>%3</td></tr></table>")
                    .arg(entry.meaning.toHtmlEscaped(), quiet, entry.keys.toHtmlEscaped());
        return html;
    }

    QTextBrowser* text_;
    QList<ShortcutEntry> entries_;
};

} // namespace

void showShortcutSheet(QWidget* window, const QList<QAction*>& actions,
                       const QList<std::pair<QString, QString>>& gestures)
{
    auto* sheet = new ShortcutSheet(window, actions, gestures);
    sheet->resize(QSize(1100, 780).boundedTo(window->size() - QSize(40, 40)));
    sheet->open();
}

} // namespace nearside
