#pragma once

#include "ui/inspector/inspected.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace nearside {

/// Rows of controls for what is `Inspected`. A control shows while that has its trait, and a row while any of its
/// controls does. While it is locked, only the controls for that trait work.
class InspectorForm : public QWidget {
    Q_OBJECT

public:
    explicit InspectorForm(Editor& editor);

    [[nodiscard]] Inspected& inspected() { return inspected_; }
    void refresh();

    /// Starts a row. Without a label it goes on from the row above.
    void addRow(const QString& label = {});
    /// Starts a row that has no room for a label.
    void addWideRow();
    /// The last row shows only while `applies` is true, whatever its controls' traits are.
    void showRowOnlyIf(std::function<bool()> applies) { rows_.back().applies = std::move(applies); }
    /// A little space, while what is inspected has any of the traits.
    void addGap(Traits traits);
    /// Adds to the last row. `display` brings the widget up to date.
    void add(QWidget* widget, Traits traits, std::function<void()> display = {});

    /// Adds a control that shows `read()`, and gives `write(value, more)` what the user makes of it.
    template <class Control, class Read, class Write>
    void bind(Control* control, const QString& name, Trait trait, const Read& read, const Write& write)
    {
        control->setAccessibleName(name);
        control->setToolTip(name);
        add(control, trait, [control, read] { control->display(read()); });
        connect(control, &Control::edited, this, [this, write](const Control::Value& value, bool more) {
            inspected_.editor().settle();
            write(value, more);
            // The editor says nothing of a changed pen, or of an edit that came to nothing.
            refresh();
        });
    }

private:
    struct Field {
        QWidget* widget;
        Traits traits;
        std::function<void()> display;
    };
    struct Row {
        QBoxLayout* layout;
        std::vector<Field> fields;
        std::function<bool()> applies;
    };

    Inspected inspected_;
    QBoxLayout* layout_;
    std::vector<Row> rows_;
    std::vector<QLabel*> captions_;
};

/// The inspector's contents, from the top down.
void addShapeKind(InspectorForm& form);
void addSequenceRows(InspectorForm& form);
void addConstructionRows(InspectorForm& form);
void addLookRows(InspectorForm& form);
void addTextRows(InspectorForm& form);
void addGeometryRows(InspectorForm& form);

} // namespace nearside
