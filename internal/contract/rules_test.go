package contract

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"
	"testing"
)

func TestWhatRulesExports(t *testing.T) {
	scope := load(t, "../../rules").Scope()
	var lines []string
	for _, name := range scope.Names() {
		if object := scope.Lookup(name); object.Exported() {
			lines = append(lines, declare(object)...)
		}
	}
	hold(t, "rules.txt", lines)
}

func load(t *testing.T, dir string) *types.Package {
	t.Helper()
	source, err := build.ImportDir(dir, 0)
	if err != nil {
		t.Fatal(err)
	}
	positions := token.NewFileSet()
	var files []*ast.File
	for _, name := range source.GoFiles {
		file, err := parser.ParseFile(positions, filepath.Join(dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	pkg, err := (&types.Config{Importer: importer.Default()}).Check(source.Name, positions, files, nil)
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}

// declare lists all that other code can rely on about an exported name.
func declare(object types.Object) []string {
	switch o := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", o.Name(), spell(o.Type()), o.Val())}
	case *types.Func:
		return []string{"func " + o.Name() + signature(o)}
	case *types.TypeName:
		return declareType(o.Name(), o.Type())
	default:
		return []string{fmt.Sprintf("var %s %s", o.Name(), spell(o.Type()))}
	}
}

func declareType(name string, t types.Type) (lines []string) {
	add := func(fact string) { lines = append(lines, "type "+name+" "+fact) }
	switch shape := t.Underlying().(type) {
	case *types.Struct:
		add("struct")
		for field := range shape.Fields() {
			if field.Exported() {
				add("field " + field.Name() + " " + spell(field.Type()))
			}
		}
		if types.Comparable(t) {
			add("is comparable")
		}
	case *types.Interface:
		add("interface")
	default:
		add(spell(shape))
	}
	scope := t.(*types.Named).Obj().Pkg().Scope()
	for _, sealed := range []string{"Event", "Refusal"} {
		if name != sealed && types.AssignableTo(t, scope.Lookup(sealed).Type()) {
			add("implements " + sealed)
		}
	}

	onValue, onPointer := types.NewMethodSet(t), types.NewMethodSet(types.NewPointer(t))
	for _, methods := range []*types.MethodSet{onValue, onPointer} {
		for selection := range methods.Methods() {
			method := selection.Obj().(*types.Func)
			if method.Exported() && (methods == onValue || onValue.Lookup(nil, method.Name()) == nil) {
				lines = append(lines, fmt.Sprintf("func (%s) %s%s", spell(selection.Recv()), method.Name(), signature(method)))
			}
		}
	}
	return lines
}

// signature leaves out the names of parameters, on which no caller depends.
func signature(f *types.Func) string {
	unnamed := func(tuple *types.Tuple) *types.Tuple {
		var variables []*types.Var
		for v := range tuple.Variables() {
			variables = append(variables, types.NewParam(token.NoPos, nil, "", v.Type()))
		}
		return types.NewTuple(variables...)
	}
	s := f.Signature()
	return strings.TrimPrefix(spell(types.NewSignatureType(nil, nil, nil, unnamed(s.Params()), unnamed(s.Results()), s.Variadic())), "func")
}

func spell(t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string { return strings.TrimPrefix(pkg.Name(), "rules") })
}
