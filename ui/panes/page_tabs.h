#pragma once

#include "ui/editor/editor.h"

#include <QWidget>

class QComboBox;
class QTabBar;

namespace nearside {

class NameField;

/// A tab for each page, to click, drag or double-click. The commands concern the page in view. With many pages there is
/// also a list of them all, and the tabs are those of the run of fifty that holds the page in view.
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
    void fillTabs();
    void fillList();
    void showPageOfTab(int tab);
    void movePageTo(std::size_t index);
    [[nodiscard]] QString nameAt(std::size_t index) const;

    Editor& editor_;
    QTabBar* bar_;
    QComboBox* list_;
    NameField* name_;
    std::size_t firstTabbed_ = 0;
    /// The id and the name of each page, as the tabs last took them.
    std::vector<std::pair<Id, std::string>> shown_;
};

} // namespace nearside
