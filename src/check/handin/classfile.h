#pragma once

#include <QByteArray>
#include <QMap>

#include <functional>
#include <optional>

namespace hilo::check {

/// A method or a field, as a Java class file names it.
struct Member
{
    QByteArray owner; ///< As in "java/util/Random".
    QByteArray name;
    QByteArray type; ///< As in "(I)I".
};

/// The static method, if any, to call in place of calling a method or reading a static field.
using Redirection = std::function<std::optional<Member>(const Member &member, bool isStatic)>;

/// A class file with its calls redirected, and with each class that has a new name under that.
/// No instruction moves, so its lines stay as they are. Nothing if the file is not understood.
[[nodiscard]] std::optional<QByteArray> redirected(const QByteArray &classFile,
                                                   const Redirection &redirection,
                                                   const QMap<QByteArray, QByteArray> &newNames);

} // namespace hilo::check
