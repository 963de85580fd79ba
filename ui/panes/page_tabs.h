#pragma once

#include "ui/editor/editor.h"

#include <QWidget>

class QTabBar;

namespace nearside {

class NameField;

/// A tab for each page, to click, drag or double-click. The commands concern the page in view.
class PageTabs : public QWidget {
    Q_OBJECT

public:
    explicit PageTabs(Editor& editor, QWidget* parent = nullptr);

    void addPage();
    void duplicatePage();
    /// Lets the user type over the name.
    void renamePage();
    void removePage();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    void showPageOfTab(int tab);
    void movePageTo(std::size_t index);
    [[nodiscard]] bool makeRoom();
    [[nodiscard]] QString nameAt(std::size_t index) const;

    Editor& editor_;
    QTabBar* bar_;
    NameField* name_;
    /// The id and the name of each page, as the tabs last took them.
    std::vector<std::pair<Id, std::string>> shown_;
};

} // namespace nearside
