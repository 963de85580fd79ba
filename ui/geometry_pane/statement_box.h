#pragma once

#include "ui/geometry_pane/statement_field.h"
#include "ui/geometry_pane/trial.h"

class QLabel;

namespace nearside {

/// A field for statements, and a few lines that say what they would make or what is wrong. The canvas previews them
/// while the field has the keyboard.
class StatementBox : public QWidget {
    Q_OBJECT

public:
    /// `name` is the start of the object names of its parts.
    StatementBox(const QString& name, Editor& editor, Toolbox& toolbox, Canvas& canvas, const ConstructionList& list);

    [[nodiscard]] StatementField& field() { return field_; }

    /// From now on what is typed defines that construction anew.
    void redefine(const Id& construction, const QString& statement);
    /// Carries out what is typed, as one step to undo. False if it cannot, and then it says why.
    bool run();
    void dropPreview();

private:
    [[nodiscard]] Trial attempt(const QString& text);
    void preview();
    void makeRoomAtOrigin();
    [[nodiscard]] QStringList summaryOf(const std::vector<Id>& made) const;
    void say(const QStringList& lines);
    void complain(const Trial::Fault& fault);

    Editor& editor_;
    Toolbox& toolbox_;
    Canvas& canvas_;
    const ConstructionList& list_;
    StatementField field_;
    QLabel* message_;
    Id redefined_;
    bool isPreviewing_ = false;
};

} // namespace nearside
