#pragma once

#include "ui/geometry_pane/construction_list.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace nearside {

/// A line to type statements in. It completes commands and names, recalls earlier statements, and marks a mistake.
/// Pasted text keeps its line breaks.
class StatementField : public QLineEdit {
    Q_OBJECT

public:
    explicit StatementField(const ConstructionList& list);

    /// Marks the word at that position of the text, or with none, nothing.
    void markAt(std::optional<qsizetype> position);
    [[nodiscard]] std::optional<qsizetype> marked() const { return marked_; }

    /// Empties the field, and keeps its text for Up to bring back.
    void remember();

signals:
    void entered();
    void escaped();
    /// The keyboard came or went. A menu or a list of completions does not take it.
    void focused(bool has);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void offerCompletions();
    void complete(const QString& offer);
    bool takesKeyForCompletions(int key);
    void recall(int step);

    const ConstructionList& list_;
    QStringListModel offers_;
    QCompleter completer_{&offers_};
    std::optional<qsizetype> marked_;
    QStringList history_{QString()}; ///< The last is what was being typed before Up was pressed.
    qsizetype recalled_ = 0;
};

} // namespace nearside
