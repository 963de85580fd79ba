#include "tests/benchmarks/layouts/corpus_facts.h"

#include "core/disk/disk.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace nearside::bench {

std::vector<TextFacts> textFactsIn(const std::string& folder)
{
    std::vector<TextFacts> all;
    for (const QByteArray& row : QByteArray::fromStdString(readFile(folder + "/facts.jsonl")).trimmed().split('\n')) {
        const QJsonObject json = QJsonDocument::fromJson(row).object();
        const auto countOf = [&](const char* key) { return static_cast<std::size_t>(json[key].toInt()); };
        all.push_back({folder + '/' + json["file"].toString().toStdString(), json["kind"].toString().toStdString(),
                       countOf("nodes"), countOf("edges"), countOf("groups"),
                       json.contains("crossings") ? std::optional(countOf("crossings")) : std::nullopt,
                       json["area"].toDouble()});
    }
    return all;
}

} // namespace nearside::bench
