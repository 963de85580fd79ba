#include "core/disk/disk.h"
#include "tests/support/obstacles.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <sys/stat.h>
#include <sys/xattr.h>

using namespace nearside;
using namespace nearside::testing;

/// A save gives nobody new access.
class PermissionsTest : public QObject {
    Q_OBJECT

    static constexpr const char* accessList = "system.posix_acl_access";

    std::optional<QTemporaryDir> folder_;
    QString file_;

    /// Lets user 1234 in, and keeps the file's group out.
    static std::string someAcl()
    {
        constexpr auto nobody = static_cast<__u32>(ACL_UNDEFINED_ID);
        const struct {
            posix_acl_xattr_header header{POSIX_ACL_XATTR_VERSION};
            std::array<posix_acl_xattr_entry, 5> entries{{{ACL_USER_OBJ, 6, nobody},
                                                          {ACL_USER, 6, 1234},
                                                          {ACL_GROUP_OBJ, 0, nobody},
                                                          {ACL_MASK, 6, nobody},
                                                          {ACL_OTHER, 0, nobody}}};
        } acl;
        return {reinterpret_cast<const char*>(&acl), sizeof acl};
    }

    static bool setAttribute(const QString& path, const char* name, const std::string& value)
    {
        return ::setxattr(qPrintable(path), name, value.data(), value.size(), 0) == 0;
    }

    [[nodiscard]] std::string attribute(const char* name) const
    {
        std::string value(200, '\0');
        value.resize(std::max<ssize_t>(::getxattr(qPrintable(file_), name, value.data(), value.size()), 0));
        return value;
    }

private slots:
    void init()
    {
        file_ = folder_.emplace().filePath("plan");
        writeTo(file_, "old");
    }

    void theAclAndOtherAttributesStay()
    {
        if (!setAttribute(file_, accessList, someAcl()) || !setAttribute(file_, "user.tag", "blue"))
            QSKIP("This file system has no ACLs.");
        writeFile(file_, "new");
        QCOMPARE(attribute(accessList), someAcl());
        QCOMPARE(attribute("user.tag"), "blue");
    }

    void theFoldersDefaultAclIsNotGained()
    {
        if (!setAttribute(folder_->path(), "system.posix_acl_default", someAcl()))
            QSKIP("This file system has no ACLs.");
        writeFile(file_, "new");
        QCOMPARE(attribute(accessList), "");
    }

    void anotherGroupDoesNotInheritTheOldOnesRights()
    {
        if (::chown(qPrintable(file_), -1, 5678) != 0)
            QSKIP("Only root can give a file to any group.");
        ::chmod(qPrintable(file_), 0664);
        const OrdinaryUser user({folder_->path(), file_});
        writeFile(file_, "new");
        QCOMPARE(static_cast<int>(std::filesystem::status(file_.toStdString()).permissions()), 0644);
    }
};

NEARSIDE_TEST(PermissionsTest)

#include "permissions_test.moc"
