import "./controls.css";
import { Search } from "lucide-react";
import type { InputHTMLAttributes } from "react";

interface Props extends Omit<InputHTMLAttributes<HTMLInputElement>, "onChange"> {
  label: string;
  onChange: (search: string) => void;
}

export function SearchBox({ label, onChange, ...rest }: Props) {
  return (
    <div className="search-box box">
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </div>
  );
}
