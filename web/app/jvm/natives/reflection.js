// As much of reflection as the library and the probes need: types, arrays, and the reading of fields.

import { STATIC } from "../class-file.js";
import { dotted, isPrimitive } from "../descriptors.js";
import { Lacking } from "../stops.js";

/** @import { Machine, Natives } from "../machine.js" */
/** @import { Field, Type } from "../types.js" */

const nothing = () => {};

/** A flag that a class has only in its file, where it means something else than in a modifier. */
const SUPER = 0x20;

/** @param {Type} type @returns {string} */
const simpleName = ({ component, name }) =>
  component ? `${simpleName(component)}[]` : name.replace(/.*[/$]\d*/, "");

/** @param {Machine} machine @returns {Natives} */
export function reflectionNatives(machine) {
  /** A method of java.lang.Class. @param {(type: Type, other: any) => unknown} answer */
  const ofType = (answer) =>
    /** @this {any} */ function (/** @type {any} */ other) {
      return answer(this.mirrored, other);
    };

  const reflected = (/** @type {Field} */ field) =>
    machine.allocate("java/lang/reflect/Field", {
      field,
      $clazz: machine.mirrorOf(field.owner),
      $name: machine.intern(field.name),
      $modifiers: field.flags,
    });

  return {
    "java/lang/Object": {
      getClass() {
        return machine.mirrorOf(this.type);
      },
    },
    "java/lang/Class": {
      registerNatives: nothing,
      desiredAssertionStatus: () => false,
      getPrimitiveClass: (name) => machine.mirrorOf(machine.type(machine.text(name))),
      getName: ofType(({ name }) => machine.intern(dotted(name))),
      getSimpleName: ofType((type) => machine.intern(simpleName(type))),
      getModifiers: ofType(({ flags }) => flags & ~SUPER),
      getSuperclass: ofType(({ parent, isInterface }) =>
        parent && !isInterface ? machine.mirrorOf(parent) : null,
      ),
      isArray: ofType(({ component }) => component),
      isInterface: ofType(({ isInterface }) => isInterface),
      isPrimitive: ofType(({ descriptor }) => isPrimitive(descriptor)),
      isInstance: ofType((type, object) => object?.type.isA(type)),
      isAssignableFrom: ofType((type, other) => other.mirrored.isA(type)),
      getEnumConstantsShared: ofType(
        ({ name }) => machine.callStatic(name, `values()[L${name};`) ?? null,
      ),
      // The library keeps its own fields to itself, as on a JVM.
      getDeclaredFields: ofType(({ fields, isOwn }) =>
        machine.arrayOf(
          machine.type("[Ljava/lang/reflect/Field;"),
          isOwn ? [...fields.values()].map(reflected) : [],
        ),
      ),
      getDeclaredField: ofType(({ fields }, name) => {
        const field = fields.get(machine.text(name));
        if (!field) throw machine.error("NoSuchFieldException", machine.text(name));
        return reflected(field);
      }),
      forName() {
        throw new Lacking("java.lang.Class.forName");
      },
    },
    "java/lang/reflect/Field": {
      setAccessible: nothing,
      get(object) {
        const { flags, owner, descriptor, key } = this.field;
        if (flags & STATIC) machine.initialise(owner);
        return machine.box(descriptor, flags & STATIC ? this.field.value : object[key]);
      },
    },
    "java/lang/reflect/Array": {
      newArray({ mirrored }, length) {
        mirrored.arrayType ??= machine.type(`[${mirrored.descriptor}`);
        return machine.newArray(mirrored.arrayType, length);
      },
      getLength(array) {
        if (array.type.component) return array.length;
        throw machine.error("IllegalArgumentException", "Argument is not an array");
      },
      get(array, index) {
        if (index >>> 0 >= array.length) throw machine.error("ArrayIndexOutOfBoundsException");
        return machine.box(array.type.component.descriptor, array[index]);
      },
    },
    "jdk/internal/reflect/Reflection": { "<clinit>": nothing, getCallerClass: () => null },
    "jdk/internal/access/SharedSecrets": {
      ensureClassInitialized: ({ mirrored }) => machine.initialise(mirrored),
    },
  };
}
