#include "ui/command_lists/command_palette.h"

#include "ui/command_lists/action_words.h"
#include "ui/style/icons.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace nearside {
namespace {

/// Lower is better: what can be done now, then a title that starts with the query, has a word that does, or holds it.
int rankOf(const QAction& action, const QString& query)
{
    const QString title = folded(titleOf(action));
    const int closeness = title == query                ? 0
                          : title.startsWith(query)     ? 1
                          : title.contains(' ' + query) ? 2
                          : hasEveryWord(title, query)  ? 3
                                                        : 4;
    return action.isEnabled() ? closeness : closeness + 5;
}

class CommandPalette : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(CommandPalette)

public:
    CommandPalette(QWidget* window, const QList<QAction*>& actions, const ListWords& words)
        : QFrame(window), query_(searchField(words.prompt)), list_(new QTreeWidget),
          nothingFound_(quietLabel(words.nothingFound))
    {
        std::ranges::copy_if(actions, std::back_inserter(actions_),
                             [](const QAction* action) { return action->isVisible() && !action->text().isEmpty(); });
        setObjectName("commandPalette");
        makePopup(*this, words.name);
        list_->setAccessibleName(words.name);
        setUpList();
        nothingFound_->setAlignment(Qt::AlignCenter);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(8, 8, 8, 8);
        column->addWidget(query_);
        column->addWidget(list_, 1);
        column->addWidget(nothingFound_, 1);

        connect(query_, &QLineEdit::textChanged, this, &CommandPalette::filter);
        connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::run);
        filter({});
        query_->setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const int key = pressedKey(*event);
        if (key == Qt::Key_Return)
            run(list_->currentItem());
        else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
            moveInList(*event);
        else
            QFrame::keyPressEvent(event);
    }

private:
    enum Column : std::uint8_t { Title, Category, Keys, ColumnCount };

    void setUpList()
    {
        list_->setColumnCount(ColumnCount);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->setIconSize({20, 20});
        list_->setFrameShape(NoFrame);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->viewport()->setAutoFillBackground(false);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->header()->setSectionResizeMode(Title, QHeaderView::Stretch);
    }

    void filter(const QString& typed)
    {
        const QString query = folded(typed);
        matches_ = actions_;
        matches_.removeIf([&](const QAction* action) { return !hasEveryWord(wordsFor(*action), query); });
        std::ranges::stable_sort(matches_, {}, [&](const QAction* action) { return rankOf(*action, query); });
        list_->clear();
        for (const QAction* action : std::as_const(matches_))
            addItem(*action);
        list_->setCurrentItem(list_->topLevelItem(0));
        list_->setVisible(!matches_.isEmpty());
        nothingFound_->setVisible(matches_.isEmpty());
    }

    void addItem(const QAction& action)
    {
        static const IconDrawing nothing = [](QPainter&, const QColor&) {};
        const QString title = action.isChecked() ? titleOf(action) + "  ✓" : titleOf(action);
        auto* item = new QTreeWidgetItem(list_, {title, categoryOf(action), keysOf(action).value(0)});
        item->setIcon(Title, action.icon().isNull() ? drawnIcon({20, 20}, nothing) : action.icon());
        item->setSizeHint(Title, {0, 28});
        item->setTextAlignment(Keys, Qt::AlignRight | Qt::AlignVCenter);
        for (const int column : {Category, Keys})
            item->setForeground(column, palette().placeholderText());
        item->setDisabled(!action.isEnabled());
    }

    void moveInList(const QKeyEvent& event)
    {
        // Not by `sendEvent`: a key that the list has no use for would come back here.
        QKeyEvent copy(QEvent::KeyPress, event.key(), Qt::NoModifier);
        static_cast<QObject*>(list_)->event(&copy);
    }

    void run(QTreeWidgetItem* item)
    {
        if (!item || item->isDisabled())
            return;
        close();
        // Later, so that the command finds the focus where the user left it.
        QMetaObject::invokeMethod(matches_[list_->indexOfTopLevelItem(item)], &QAction::trigger, Qt::QueuedConnection);
    }

    QLineEdit* query_;
    QTreeWidget* list_;
    QLabel* nothingFound_;
    QList<QAction*> actions_;
    QList<QAction*> matches_;
};

} // namespace

void showCommandPalette(QWidget* window, const QList<QAction*>& actions)
{
    showSearchableList(window, actions,
                       {CommandPalette::tr("Commands"), CommandPalette::tr("Find a command"),
                        CommandPalette::tr("No command matches.")});
}

void showSearchableList(QWidget* window, const QList<QAction*>& actions, const ListWords& words)
{
    auto* palette = new CommandPalette(window, actions, words);
    palette->resize(QSize(560, 400).boundedTo(window->size()));
    palette->move(window->mapToGlobal(
        QPoint((window->width() - palette->width()) / 2, (window->height() - palette->height()) / 5)));
    palette->show();
}

} // namespace nearside
