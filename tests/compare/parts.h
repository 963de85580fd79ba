#pragma once

#include "tests/compare/merges.h"

#include <QStringList>

// Tables and sequences spelled briefly.
namespace nearside::testing {

inline std::string joined(const std::string& words, const auto& spell)
{
    std::string list;
    for (const QString& word : QString::fromStdString(words).split(' ', Qt::SkipEmptyParts))
        list += (list.empty() ? "" : ",") + spell(word);
    return list;
}

/// Rows are words like `id=cell,cell`, or `cell,cell` with no id. A cell that starts with { is JSON, with ; for commas.
/// Each letter of `columns` is an id.
inline std::string table(const std::string& rows, const std::string& columns = "ab", const std::string& fields = {})
{
    const auto row = [](const QString& word) {
        QStringList cells = word.section('=', -1).split(',');
        for (QString& cell : cells)
            cell = cell.startsWith('{') ? cell.replace(';', ',') : '\'' + cell + '\'';
        const QString id = word.contains('=') ? "'id':'" + word.section('=', 0, 0) + "'," : "";
        return ('{' + id + "'cells':[" + cells.join(',') + "]}").toStdString();
    };
    std::string ids;
    for (const char id : columns)
        ids += std::string(ids.empty() ? "" : ",") + "{'id':'" + id + "'}";
    return "{'id':'t','type':'table','columns':[" + ids + "],'rows':[" + joined(rows, row) + ']' + fields + '}';
}

/// Steps are words like `id=A>B:text`, `id=alt:text` and `id=end`, with or without the id. Each letter of `people` is a
/// participant.
inline std::string sequence(const std::string& steps, const std::string& people = "AB")
{
    const auto step = [](const QString& word) {
        const QString kind = word.section('=', -1).section(':', 0, 0);
        const QString id = word.contains('=') ? "'id':'" + word.section('=', 0, 0) + "'," : "";
        const QString what = kind.contains('>') ? "'from':'" + kind.left(1) + "','to':'" + kind.right(1) + '\''
                                                : "'type':'" + kind + '\'';
        return ('{' + id + what + ",'text':'" + word.section(':', 1) + "'}").toStdString();
    };
    std::string names;
    for (const char name : people)
        names += std::string(names.empty() ? "'" : ",'") + name + '\'';
    return "{'id':'s','type':'sequence','participants':[" + names + "],'steps':[" + joined(steps, step) + "]}";
}

/// A sequence with no steps. Each letter is a participant, and those in square brackets are in the one box.
inline std::string boxedSequence(const std::string& people, const std::string& boxFields = "'text':'Bar'")
{
    std::string names;
    bool isInBox = false;
    for (const char name : people) {
        if (name == '[' || name == ']')
            isInBox = name == '[';
        else
            names += std::string(names.empty() ? "" : ",") + "{'id':'" + name + "','text':'" + name +
                     (isInBox ? "','box':'x'}" : "'}");
    }
    const std::string box = people.find('[') == std::string::npos ? "" : "{'id':'x'," + boxFields + '}';
    return "{'id':'s','type':'sequence','boxes':[" + box + "],'participants':[" + names + "]}";
}

inline std::string wireToRow(const std::string& row)
{
    return ",{'id':'w','startPoint':[-50,0],'endPoint':{'element':'t','tableRow':'" + row + "'}}";
}

/// Its words, with spaces between.
inline std::string wordsOf(const Merge& result, const Id& element)
{
    std::string text = result.document.pages.front().elements.find(element)->text();
    std::ranges::replace(text, '\n', ' ');
    return text;
}

} // namespace nearside::testing
