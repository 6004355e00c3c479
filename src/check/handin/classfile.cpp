// Chapters 4 and 6 of The Java Virtual Machine Specification have the format.

#include "check/handin/classfile.h"

#include <QList>
#include <QMap>

namespace hilo::check {

namespace {

enum Tag : char { Utf8 = 1, Long = 5, Double = 6, Class = 7, Method = 10, NameAndType = 12 };
enum Opcode : uchar {
    Increment = 0x84,
    TableSwitch = 0xAA,
    LookupSwitch = 0xAB,
    GetStatic = 0xB2,
    InvokeVirtual = 0xB6,
    InvokeStatic = 0xB8,
    InvokeInterface = 0xB9,
    Wide = 0xC4,
};

/// Thrown where the bytes are no class file.
struct Malformed
{
};

qint64 numberAt(const QByteArray &bytes, qsizetype at, int size)
{
    if (at < 0 || at + size > bytes.size())
        throw Malformed();
    qint64 number = 0;
    for (const char byte : bytes.sliced(at, size))
        number = number << 8 | static_cast<uchar>(byte);
    return number;
}

QByteArray twoBytes(qsizetype number)
{
    if (number > 0xFFFF)
        throw Malformed();
    return QByteArray(1, static_cast<char>(number >> 8)) + static_cast<char>(number);
}

/// The length of the instruction at `at` in a method's code.
qint64 lengthAt(const QByteArray &code, qsizetype at)
{
    // For each opcode, sixteen in a row. Those of no fixed length have 0.
    static const QByteArray lengths = "1111111111111111"
                                      "2323322222111111"
                                      "1111111111111111"
                                      "1111112222211111"
                                      "1111111111111111"
                                      "1111111111111111"
                                      "1111111111111111"
                                      "1111111111111111"
                                      "1111311111111111"
                                      "1111111113333333"
                                      "3333333332001111"
                                      "1133333335532311"
                                      "3311043355";
    const qint64 opcode = numberAt(code, at, 1);
    const qsizetype table = (at + 4) / 4 * 4;
    const auto wordOfTable = [&](int index) {
        return qint64{static_cast<qint32>(numberAt(code, table + qsizetype{4} * index, 4))};
    };
    qint64 length = opcode < lengths.size() ? lengths[opcode] - '0' : 0;
    if (opcode == TableSwitch)
        length = table - at + 12 + 4 * (wordOfTable(2) - wordOfTable(1) + 1);
    else if (opcode == LookupSwitch)
        length = table - at + 8 + 8 * wordOfTable(1);
    else if (opcode == Wide)
        length = numberAt(code, at + 1, 1) == Increment ? 6 : 4;
    if (length <= 0)
        throw Malformed();
    return length;
}

class ClassFile
{
public:
    explicit ClassFile(const QByteArray &bytes);

    void redirect(const Redirection &redirection);
    void rename(const QByteArray &oldName, const QByteArray &newName);
    [[nodiscard]] QByteArray bytes() const
    {
        return m_head + twoBytes(m_constants.size()) + m_constants.join() + m_rest;
    }

private:
    [[nodiscard]] QByteArray constantAt(const QByteArray &bytes, qsizetype at) const
    {
        return m_constants.value(numberAt(bytes, at, 2));
    }
    [[nodiscard]] QByteArray textAt(const QByteArray &bytes, qsizetype at) const
    {
        return constantAt(bytes, at).mid(3);
    }
    /// Adds a constant, and gives its index as the file writes it.
    [[nodiscard]] QByteArray add(Tag tag, const QByteArray &content);
    void redirectIn(QByteArray &code, const Redirection &redirection);

    QByteArray m_head;
    QByteArrayList m_constants{{}};
    QByteArray m_rest;
};

ClassFile::ClassFile(const QByteArray &bytes) : m_head(bytes.left(8))
{
    static const QMap<qint64, qint64> sizes{{3, 5},  {4, 5},  {5, 9},  {6, 9},  {7, 3},  {8, 3},
                                            {9, 5},  {10, 5}, {11, 5}, {12, 5}, {15, 4}, {16, 3},
                                            {17, 5}, {18, 5}, {19, 3}, {20, 3}};
    qsizetype at = 10;
    while (m_constants.size() < numberAt(bytes, 8, 2)) {
        const qint64 tag = numberAt(bytes, at, 1);
        const qint64 size = tag == Utf8 ? 3 + numberAt(bytes, at + 1, 2) : sizes.value(tag);
        if (size == 0)
            throw Malformed();
        m_constants << bytes.mid(at, size);
        if (tag == Long || tag == Double) // These take two places.
            m_constants << QByteArray();
        at += size;
    }
    m_rest = bytes.mid(at);
}

QByteArray ClassFile::add(Tag tag, const QByteArray &content)
{
    const QByteArray constant = char{tag} + (tag == Utf8 ? twoBytes(content.size()) : "") + content;
    if (!m_constants.contains(constant))
        m_constants << constant;
    return twoBytes(m_constants.indexOf(constant));
}

void ClassFile::redirect(const Redirection &redirection)
{
    qsizetype at = 8 + 2 * numberAt(m_rest, 6, 2);
    const auto count = [&] { return numberAt(m_rest, std::exchange(at, at + 2), 2); };
    for (int part = 0; part < 2; ++part) { // The fields, and then the methods.
        for (qint64 members = count(); members > 0; --members) {
            at += 6;
            for (qint64 attributes = count(); attributes > 0; --attributes) {
                if (textAt(m_rest, at) == "Code") {
                    QByteArray code = m_rest.mid(at + 14, numberAt(m_rest, at + 10, 4));
                    redirectIn(code, redirection);
                    m_rest.replace(at + 14, code.size(), code);
                }
                at += 6 + numberAt(m_rest, at + 2, 4);
            }
        }
    }
}

void ClassFile::redirectIn(QByteArray &code, const Redirection &redirection)
{
    for (qsizetype at = 0; at < code.size(); at += lengthAt(code, at)) {
        const qint64 opcode = numberAt(code, at, 1);
        const bool isStatic = opcode == GetStatic || opcode == InvokeStatic;
        if (!isStatic && opcode != InvokeVirtual && opcode != InvokeInterface)
            continue;
        const QByteArray reference = constantAt(code, at + 1);
        const QByteArray signature = constantAt(reference, 3);
        const std::optional<Member> other = redirection(
            {textAt(constantAt(reference, 1), 1), textAt(signature, 1), textAt(signature, 3)},
            isStatic);
        if (!other)
            continue;
        QByteArray names = add(Utf8, other->name);
        names += add(Utf8, other->type);
        QByteArray method = add(Class, add(Utf8, other->owner));
        method += add(NameAndType, names);
        // A zero is the instruction that does nothing.
        const QByteArray call = static_cast<char>(InvokeStatic) + add(Method, method);
        code.replace(at, lengthAt(code, at), call.leftJustified(lengthAt(code, at), '\0'));
    }
}

void ClassFile::rename(const QByteArray &oldName, const QByteArray &newName)
{
    for (QByteArray &constant : m_constants) {
        if (!constant.startsWith(Utf8))
            continue;
        QByteArray text = constant.sliced(3);
        text = text == oldName ? newName : text.replace('L' + oldName + ';', 'L' + newName + ';');
        constant = char{Utf8} + twoBytes(text.size()) + text;
    }
}

} // namespace

std::optional<QByteArray> redirected(const QByteArray &classFile, const Redirection &redirection,
                                     const QMap<QByteArray, QByteArray> &newNames)
{
    try {
        ClassFile file(classFile);
        file.redirect(redirection);
        for (auto each = newNames.begin(); each != newNames.end(); ++each)
            file.rename(each.key(), *each);
        return file.bytes();
    } catch (const Malformed &) {
        return std::nullopt;
    }
}

} // namespace hilo::check
