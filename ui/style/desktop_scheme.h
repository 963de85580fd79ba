#pragma once

#include "ui/style/theme.h"

#include <QDBusVariant>
#include <QObject>

namespace nearside {

/// Asks the desktop portal whether the user prefers light or dark, and listens for changes. With no portal it is
/// silent.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    explicit DesktopScheme(QObject* parent = nullptr);

signals:
    /// `System` means that the user has no preference.
    void told(nearside::Theme preferred);

private slots:
    void takeValue(const QDBusVariant& value);
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace nearside
