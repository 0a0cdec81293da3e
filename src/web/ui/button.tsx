import "./button.css";
import type { LucideIcon } from "lucide-react";
import type { AnchorHTMLAttributes, ReactNode } from "react";
import { Button as AriaButton, type ButtonProps } from "react-aria-components";

interface Look {
  variant?: "primary" | "plain" | "quiet" | "danger";
  icon?: LucideIcon;
  className?: string;
  children?: ReactNode;
}

type Props = Look & Omit<ButtonProps, keyof Look>;

export function Button({ variant = "plain", icon: Icon, className = "", children, ...rest }: Props) {
  return (
    <AriaButton className={`button ${variant} ${className}`} {...rest}>
      {Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

export function IconButton({ label, ...rest }: Props & { icon: LucideIcon; label: string }) {
  return <Button variant="quiet" className="icon-only" aria-label={label} {...rest} />;
}

export function LinkButton(props: Look & AnchorHTMLAttributes<HTMLAnchorElement>) {
  const { variant = "plain", icon: Icon, className = "", children, ...rest } = props;
  return (
    <a className={`button ${variant} ${className}`} {...rest}>
      {Icon && <Icon />}
      {children}
    </a>
  );
}
