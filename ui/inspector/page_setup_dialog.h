#pragma once

#include "core/document/page.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace nearside {

class Editor;
class NumberField;

/// Asks for a page's paper, scale, unit, grid and look. What the user has not set follows what they have: paper or a
/// scale brings a real unit, and a unit brings a round spacing.
class PageSetupDialog : public QDialog {
    Q_OBJECT

public:
    /// `drawing` is what the page paints, to tell whether the paper holds it.
    PageSetupDialog(QWidget* parent, const PageHeader& header, const Rect& drawing);

    /// Runs the dialog for the page in view, and commits the outcome as one step.
    static void ask(QWidget* parent, Editor& editor);
    /// "A4, 1:50, cm", or nothing for a page in plain pixels.
    [[nodiscard]] static QString summaryOf(const PageHeader& header);

    [[nodiscard]] const PageHeader& header() const { return header_; }

private:
    void addPaperRows();
    void addUnitRows();
    void addMarginRows();
    void addGridRows();
    void addLookRow();
    void addRow(const QString& title, std::initializer_list<QWidget*> fields);
    /// A field for a number of millimetres, which `place` finds in the header, if it is there.
    [[nodiscard]] NumberField* millimetreField(const QString& name, const QString& tag, double least,
                                               const std::function<double*()>& place);
    void choosePaper(int index);
    /// Makes an edit, lets the rest follow it, and shows the outcome.
    void change(const std::function<void()>& edit);
    void showHeader();
    [[nodiscard]] QString problem() const;
    [[nodiscard]] QString remark() const;

    const PageHeader original_;
    const Rect drawing_;
    PageHeader header_;
    bool unitFollows_; ///< The page was in pixels, and the user has not chosen a unit.

    QFormLayout* form_;
    QComboBox* paper_;
    QComboBox* scale_;
    QComboBox* unit_;
    QComboBox* gridKind_;
    QCheckBox* gridPrinted_;
    QLabel* message_;
    QPushButton* okButton_ = nullptr;
    std::vector<std::function<void()>> displays_; ///< Each brings one field up to date.
};

} // namespace nearside
