#pragma once

#include <QPalette>
#include <QSyntaxHighlighter>

namespace nearside {

/// Colours Mermaid line by line, whether or not it is sound.
class MermaidHighlighter : public QSyntaxHighlighter {
public:
    explicit MermaidHighlighter(QTextDocument* document) : QSyntaxHighlighter(document) {}

    /// Picks colours that can be read on that palette.
    void suit(const QPalette& palette);

protected:
    void highlightBlock(const QString& line) override;

private:
    bool isDark_ = false;
};

} // namespace nearside
